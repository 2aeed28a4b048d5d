// In any directory, the imports among its children, files and folders alike, must form no cycle.
// dependency-cruiser's own folder rule misses a cycle that runs through subfolders, or between a file and a folder.

/** The two siblings at which the paths of two files part. */
function siblingsOf(from, to) {
  const fromNames = from.split('/');
  const toNames = to.split('/');
  const depth = fromNames.findIndex((name, index) => name !== toNames[index]);
  return {
    importer: fromNames.slice(0, depth + 1).join('/'),
    imported: toNames.slice(0, depth + 1).join('/'),
  };
}

function shortestPath(graph, start, end) {
  const paths = new Map([[start, [start]]]);
  for (const [node, path] of paths) {
    for (const next of graph.get(node)?.keys() ?? []) {
      if (!paths.has(next)) paths.set(next, [...path, next]);
    }
  }
  return paths.get(end);
}

/** What each file or folder imports of its siblings, with the first import that does so. */
function siblingGraph(modules) {
  const graph = new Map();
  for (const { source, dependencies } of modules) {
    for (const { resolved, coreModule, couldNotResolve } of dependencies) {
      if (coreModule || couldNotResolve || resolved === source) continue;
      const { importer, imported } = siblingsOf(source, resolved);
      if (!graph.has(importer)) graph.set(importer, new Map());
      const imports = graph.get(importer);
      if (!imports.has(imported)) imports.set(imported, { from: source, to: resolved });
    }
  }
  return graph;
}

/** One import for each step of each such cycle, among the modules that dependency-cruiser found. */
export function siblingCycles(modules) {
  const graph = siblingGraph(modules);
  const steps = [];
  for (const [importer, imports] of graph) {
    for (const [imported, example] of imports) {
      const back = shortestPath(graph, imported, importer);
      if (back) steps.push({ ...example, cycle: [importer, ...back] });
    }
  }
  return steps;
}
