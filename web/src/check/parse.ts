// The same grammars as in the command, so that the engine finds the same function.
import javascript from "tree-sitter-javascript/tree-sitter-javascript.wasm?url";
import python from "tree-sitter-python/tree-sitter-python.wasm?url";
import { Language as Grammar, Parser } from "web-tree-sitter";
import runtime from "web-tree-sitter/web-tree-sitter.wasm?url";
import type { Node } from "../engine/types";
import type { Language } from "./protocol";

const parsers: Partial<Record<Language, Promise<Parser>>> = {};

async function load(language: Language): Promise<Parser> {
  await Parser.init({ locateFile: () => runtime });
  const grammar = await (await fetch({ python, javascript }[language])).arrayBuffer();
  return new Parser().setLanguage(await Grammar.load(new Uint8Array(grammar)));
}

export async function parse(language: Language, text: string): Promise<Node[]> {
  const tree = (await (parsers[language] ??= load(language))).parse(text);
  if (!tree) return [];
  const [cursor, nodes, parents] = [tree.walk(), [] as Node[], [] as number[]];
  for (;;) {
    const node = cursor.currentNode;
    nodes.push({
      kind: node.type,
      field: cursor.currentFieldName,
      parent: parents.at(-1) ?? null,
      range: { start: node.startIndex, end: node.endIndex },
      is_meaningful: node.isNamed && (!node.isExtra || node.isError),
    });
    if (cursor.gotoFirstChild()) {
      parents.push(nodes.length - 1);
      continue;
    }
    while (!cursor.gotoNextSibling()) {
      if (parents.pop() === undefined) {
        cursor.delete();
        tree.delete();
        return nodes;
      }
      cursor.gotoParent();
    }
  }
}
