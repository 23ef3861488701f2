// A module worker that checks the boards posted to it. The page itself is fast enough without one.
import { checkerFor } from "./pencilcheck/lazy.js";

self.onmessage = async ({ data }) => {
  try {
    const { check } = await checkerFor(data.genre ?? data);
    self.postMessage(check(data));
  } catch (error) {
    self.postMessage({ error: error.message });
  }
};
