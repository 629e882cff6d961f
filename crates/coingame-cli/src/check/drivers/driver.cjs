// Loaded before a solution, whose text ends in a call of `coingameCall`.
const fs = require("node:fs");

const calls = fs.readFileSync(0, "utf8").split("\n").filter(Boolean);

// `owner` is a class with the method, or an object with the function.
globalThis.coingameCall = (owner, name, areLarge) => {
  const isMethod = typeof owner === "function" && typeof owner[name] !== "function";
  for (const call of calls) {
    const numbers = call.split(" ").map(areLarge ? BigInt : Number);
    const answer = (isMethod ? new owner() : owner)[name](...numbers);
    fs.appendFileSync(process.env.OUTPUT_PATH, `${answer}\n`);
  }
  process.exit(0);
};
