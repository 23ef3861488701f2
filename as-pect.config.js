export default {
  entries: ["assembly/__tests__/*.spec.ts"],
  include: [],
  disclude: [/node_modules/],
  async instantiate(memory, createImports, instantiate, binary) {
    let instance;
    // The specs' notation: a token means the value of its first byte, and its negative in a second plane.
    const decode = (start, _index, values) => {
      const byte = new Uint8Array(instance.exports.memory.buffer)[start];
      new Int32Array(instance.exports.memory.buffer, values, 2).set([byte, -byte]);
      return true;
    };
    const exhausted = () => {
      throw new Error("out of memory");
    };
    // The specs' pure function tells its arguments apart by their decimal places.
    const compute = (id, a, b) => 10_000 * id + 100 * a + b;
    const host = { decode, exhausted, compute, grown() {}, offence() {} };
    instance = await instantiate(binary, createImports({ env: { memory }, host }));
    return instance;
  },
  outputBinary: false,
};
