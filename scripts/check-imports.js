// Checks the imports of this project, or of the one in the folder given, against import-rules.js.
import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { cruise } from 'dependency-cruiser';
import ts from 'typescript';
import { RULES } from './import-rules.js';
import { siblingCycles } from './sibling-cycles.js';

const SOURCES = ['shared', 'src-main', 'src-renderer'];
/** The body of a script. Its tag's `generics` attribute may hold a `>`. */
const SCRIPT = /<script(?:"[^"]*"|[^">])*>([^]*?)<\/script>/g;

/**
 * dependency-cruiser compiles a component before it reads it, which erases imports of types.
 * So it is given a stand-in that imports the same modules for their effects.
 */
function standInFor(component) {
  const scripts = [...component.matchAll(SCRIPT)].map((match) => match[1]);
  const { importedFiles } = ts.preProcessFile(scripts.join('\n'));
  const imports = importedFiles.map(({ fileName }) => `import ${JSON.stringify(fileName)};`);
  return `<script module>${imports.join('\n')}</script>`;
}

/** The copy has no node_modules, so the rules see a package by the name that it is imported by. */
function copySources(project, copy) {
  for (const name of [...SOURCES, 'package.json'])
    cpSync(join(project, name), join(copy, name), { recursive: true });
  const components = readdirSync(copy, { recursive: true }).filter((name) => name.endsWith('.svelte'));
  for (const name of components) {
    const file = join(copy, name);
    writeFileSync(file, standInFor(readFileSync(file, 'utf8')));
  }
}

async function cruiseCopyOf(project) {
  const copy = realpathSync(mkdtempSync(join(tmpdir(), 'grimoire-imports-')));
  try {
    copySources(project, copy);
    const options = {
      baseDir: copy,
      validate: true,
      ruleSet: { forbidden: RULES },
      tsPreCompilationDeps: true,
    };
    const { output } = await cruise(SOURCES, options);
    return output;
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

function describeViolation({ rule, from, to, cycle }) {
  const path = cycle ? cycle.map(({ name }) => name) : [to];
  const { comment } = RULES.find(({ name }) => name === rule.name);
  return `${rule.name}: ${[from, ...path].join(' → ')}\n  ${comment}`;
}

function describeCycle({ from, to, cycle }) {
  return `no-sibling-cycle: ${from} → ${to}\n  It is part of ${cycle.join(' → ')}.`;
}

const project = resolve(process.argv[2] ?? join(import.meta.dirname, '..'));
const { modules, summary } = await cruiseCopyOf(project);
const problems = [...summary.violations.map(describeViolation), ...siblingCycles(modules).map(describeCycle)];
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
