// An ESLint rule: in any directory, the imports among its immediate children, files and folders alike, form no cycle.
// That also rules out every cycle between files, which would show in the nearest directory that holds them all.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';

const ROOT = join(import.meta.dirname, '..');
const ALIASES = Object.entries(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).imports);
/** An editor keeps ESLint running while the files change. */
const FRESH_MS = 3_000;

const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile();

function resolve(file, specifier) {
  const [alias, target] = ALIASES.find(([alias]) => specifier.startsWith(alias.replace('*', ''))) ?? [];
  if (alias) return join(ROOT, target.replace('*', specifier.slice(alias.indexOf('*'))));
  if (!specifier.startsWith('.')) return undefined;
  const path = join(dirname(file), specifier);
  return [path, `${path}.ts`, join(path, 'index.ts')].find(isFile);
}

/** A file's imports, each as an edge between the two siblings where its path and the imported one's part. */
function edgesOf(file, text) {
  const scripts = file.endsWith('.svelte')
    ? [...text.matchAll(/^(<script.*>)([^]*?)<\/script>/gm)].map((match) => ({
        code: match[2],
        start: match.index + match[1].length,
      }))
    : [{ code: text, start: 0 }];
  return scripts.flatMap(({ code, start }) =>
    ts.preProcessFile(code).importedFiles.flatMap(({ fileName, pos }) => {
      const target = resolve(file, fileName);
      if (!target) return [];
      const paths = [file, target].map((path) => relative(ROOT, path).split(sep));
      const depth = paths[0].findIndex((name, index) => name !== paths[1][index]);
      const [from, to] = paths.map((path) => path.slice(0, depth + 1).join('/'));
      return depth > 0 ? [{ from, to, at: start + pos }] : [];
    }),
  );
}

const graphs = new Map();

/** What each file and folder under a top folder imports of its siblings. */
function graphOf(top) {
  if (Date.now() - graphs.get(top)?.made < FRESH_MS) return graphs.get(top).graph;
  const graph = new Map();
  for (const name of readdirSync(join(ROOT, top), { recursive: true })) {
    if (!/\.(ts|svelte)$/.test(name)) continue;
    const file = join(ROOT, top, name);
    for (const { from, to } of edgesOf(file, readFileSync(file, 'utf8')))
      graph.set(from, (graph.get(from) ?? new Set()).add(to));
  }
  graphs.set(top, { graph, made: Date.now() });
  return graph;
}

function shortestPath(graph, start, end) {
  const paths = new Map([[start, [start]]]);
  for (const [node, path] of paths)
    for (const next of graph.get(node) ?? []) if (!paths.has(next)) paths.set(next, [...path, next]);
  return paths.get(end);
}

export default {
  meta: { type: 'problem', schema: [], messages: { cycle: 'Import cycle: {{cycle}}' } },
  create: ({ filename, sourceCode, report }) => ({
    Program() {
      const graph = graphOf(relative(ROOT, filename).split(sep)[0]);
      for (const { from, to, at } of edgesOf(filename, sourceCode.text)) {
        const back = shortestPath(graph, to, from);
        if (!back) continue;
        const cycle = [from, ...back].join(' → ');
        report({ loc: sourceCode.getLocFromIndex(at), messageId: 'cycle', data: { cycle } });
      }
    },
  }),
};
