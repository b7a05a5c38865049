// The expert's inner loops, in AssemblyScript. The same search is written out in plain Python, with
// its terms explained, in src/ramz/bots/search/reference/. Tests hold this code to that.

export { takeCard } from "./cards";
export { countTarget, listDeals, makeMinds, weighAll } from "./deals";
export * from "./desk";
export { bestGuess } from "./lines";
export { afterQuestion, bits } from "./minds";
export { race } from "./opening";
export { outlook, outlooks } from "./search";
