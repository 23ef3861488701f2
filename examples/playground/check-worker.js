// A module worker that checks the boards posted to it. The page itself is fast enough without one.
import { check } from "./pencilcheck/index.js";

self.onmessage = ({ data }) => {
  try {
    self.postMessage(check(data));
  } catch (error) {
    self.postMessage({ error: error.message });
  }
};
