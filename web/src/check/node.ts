// As much of Node.js as solutions use to read their input and to print.
import { Buffer } from "buffer/";
import * as util from "node-inspect-extracted";
import type { Output } from "./output";

type Listener = (text?: string | Buffer) => void;

const OUTPUT_PATH = "output";

/** Thrown to leave the program at `process.exit`. */
export class Exit {
  constructor(readonly code: number) {}
}

class Emitter {
  private readonly listeners: [event: string, Listener, isOnce: boolean][] = [];

  on(event: string, listener: Listener, isOnce = false): this {
    this.listeners.push([event, listener, isOnce]);
    return this;
  }

  once(event: string, listener: Listener): this {
    return this.on(event, listener, true);
  }

  emit(event: string, text?: string | Buffer): void {
    for (const entry of this.listeners.filter(([name]) => name === event)) {
      if (entry[2]) this.listeners.splice(this.listeners.indexOf(entry), 1);
      entry[1](text);
    }
  }
}

export class Node {
  /** What is to happen once the running code has ended, in order. */
  readonly tasks: (() => void)[] = [];
  hasRead = false;
  /** What `readSync` has not given out yet. */
  private unread: Buffer | undefined;

  constructor(
    private readonly input: string,
    private readonly output: Output,
  ) {}

  private read(): string {
    this.hasRead = true;
    return this.input;
  }

  /** As Node gives it: text where an encoding is named, and otherwise bytes. */
  private readAs(encoding: unknown): string | Buffer {
    return encoding ? this.read() : Buffer.from(this.read());
  }

  private writer(file: unknown): { write(text: unknown): boolean; end(text?: unknown): void } {
    const stream = file === OUTPUT_PATH ? "written" : file === 2 ? "errors" : "printed";
    const write = (text: unknown = ""): boolean => (
      this.output.add(stream, String(text instanceof Uint8Array ? Buffer.from(text) : text)),
      true
    );
    return { write, end: write };
  }

  private stdin(): object {
    let encoding: unknown;
    const [stdin, read, tasks] = [new Emitter(), () => this.readAs(encoding), this.tasks];
    const listen = stdin.on.bind(stdin);
    return Object.assign(stdin, {
      fd: 0,
      resume: () => stdin,
      setEncoding: (name: unknown) => ((encoding = name), stdin),
      on(event: string, listener: Listener, isOnce?: boolean) {
        if (event === "data") {
          tasks.push(...["data", "end", "close"].map((name) => () => stdin.emit(name, read())));
        }
        return listen(event, listener, isOnce);
      },
      async *[Symbol.asyncIterator]() {
        yield read();
      },
    });
  }

  private lines(): object {
    const [reader, rest] = [new Emitter(), this.read().split("\n").slice(0, -1)];
    let asker: Listener | undefined;
    let isClosed = false;
    const close = (): void => {
      if (!isClosed) this.tasks.push(() => reader.emit("close"));
      isClosed = true;
    };
    const deliver = (): void => {
      // A question is answered by a line of its own, which may be asked for only after a pause.
      while (!isClosed && rest.length > 0) {
        const [line, asked] = [rest.shift(), asker];
        asker = undefined;
        if (!asked) reader.emit("line", line);
        else return void (asked(line), this.tasks.push(deliver));
      }
      close();
    };
    this.tasks.push(deliver);
    return Object.assign(reader, {
      close,
      question: (prompt: string, listener?: Listener) => {
        this.output.add("printed", prompt);
        return new Promise((resolve) => (asker = listener ?? resolve));
      },
      async *[Symbol.asyncIterator]() {
        yield* rest.splice(0);
      },
    });
  }

  /** The names that a script of Node finds defined. */
  globals(): Record<string, unknown> {
    const printer =
      (file: number) =>
      (...values: unknown[]) =>
        void this.writer(file).write(`${util.format(...values)}\n`);
    const write = (file: unknown, text: unknown): void => void this.writer(file).write(text);
    const process = {
      stdin: this.stdin(),
      stdout: this.writer(1),
      stderr: this.writer(2),
      env: { OUTPUT_PATH, ONLINE_JUDGE: "1" },
      argv: ["node", "solution.js"],
      platform: "linux",
      exit(code = 0): never {
        throw new Exit(code);
      },
    };
    const fs = {
      readSync: (
        _file: unknown,
        target: Buffer,
        offset = 0,
        length = target.length - offset,
      ): number => {
        this.unread ??= Buffer.from(this.read());
        const count = this.unread.copy(target, offset, 0, Math.min(length, this.unread.length));
        this.unread = this.unread.slice(count);
        return count;
      },
      readFileSync: (file: unknown, options?: string | { encoding?: string }): string | Buffer => {
        const encoding = typeof options === "object" ? options?.encoding : options;
        if (file === 0 || file === "/dev/stdin") return this.readAs(encoding);
        throw new Error(`there is no file ${file}; read standard input, as readFileSync(0)`);
      },
      writeSync: write,
      writeFileSync: write,
      appendFileSync: write,
      createWriteStream: (file: unknown) => this.writer(file),
    };
    const readline = { createInterface: () => this.lines() };
    // The driver asks for the last two, and uses them only in the command.
    const modules = {
      fs,
      process,
      util,
      buffer: { Buffer },
      readline,
      "readline/promises": readline,
      path: {},
      vm: {},
    };
    const module = { exports: {} };
    const require = (wanted: string): unknown => {
      const name = wanted.replace("node:", "");
      if (name in modules) return modules[name as keyof typeof modules];
      throw new Error(`this page has no module ${wanted}; check the file with the command`);
    };
    const later = (task: () => void): void => void this.tasks.push(task);
    const [log, error] = [printer(1), printer(2)];
    return {
      process,
      Buffer,
      module,
      exports: module.exports,
      require: Object.assign(require, { main: module }),
      console: { ...console, log, info: log, debug: log, error, warn: error },
      setTimeout: later,
      setImmediate: later,
    };
  }
}
