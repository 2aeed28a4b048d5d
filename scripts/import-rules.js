// Who may import whom, as dependency-cruiser's rules. check-imports.js runs them.
import { builtinModules } from 'node:module';

/** From the top down. A layer imports only from itself and from those below it. */
const LAYERS = [
  ['src-main/hosts', 'src-main/cli'],
  ['src-main/app'],
  ['src-main/storage', 'src-main/export'],
  ['src-main/campaign'],
  ['src-main/rules'],
  ['shared'],
];

const under = (folders) => `^(${folders.join('|')})/`;

const SOURCE = under(['shared', 'src-main', 'src-renderer']);
const PURE = under(['shared', 'src-main/rules', 'src-main/campaign']);

/** Every folder in one of these is a magic system, so a new system needs no new rule. */
const SYSTEM_HOMES =
  '(?:src-main/campaign/systems|src-main/campaign/players/systems|src-main/rules|src-renderer/systems)';
/** Its one group is the system's name. */
const SYSTEM = `^${SYSTEM_HOMES}/([^/]+)/`;
const SYSTEM_TABLES = [
  '^src-main/campaign/systems/index\\.ts$',
  '^src-main/campaign/players/systems/index\\.ts$',
  '^src-main/rules/rule-sets\\.ts$',
  '^src-renderer/systems/(index|cards)\\.ts$',
];
/** The sample plays each system by name, and a migration reads what each once wrote. */
const KNOWS_SYSTEMS = under(['src-main/campaign/sample', 'src-main/storage/migrations']);

const SERVES_PLAYERS =
  '^src-main/(hosts/phones/|app/(phones/|(phone-calls|players-screen|players-frame|offers|offer-services)\\.ts$))';

const NODE_BUILT_IN = `^(node:.*|${builtinModules.join('|')})$`;
const ELECTRON = '^electron(/|$)';

const layerRules = LAYERS.slice(1).map((layer, index) => ({
  name: 'layers-point-down',
  comment: 'Imports point one way: hosts and cli, app, storage and export, campaign, rules, shared.',
  from: { path: under(layer) },
  to: { path: under(LAYERS.slice(0, index + 1).flat()) },
}));

export const RULES = [
  ...layerRules,
  {
    name: 'no-file-cycle',
    comment: 'Move what both files need into a third.',
    // A component may import itself, to show itself again.
    from: { path: '^(.*)$' },
    to: { circular: true, pathNot: '^$1$' },
  },
  {
    name: 'no-unresolved',
    comment: 'No such file is in shared/, src-main/ or src-renderer/.',
    from: {},
    to: { couldNotResolve: true, path: '^[.#]' },
  },
  {
    name: 'renderer-imports-only-shared',
    comment: 'The renderer asks the main process through the contract in shared/.',
    from: { path: '^src-renderer/' },
    to: { path: ['^src-main/', NODE_BUILT_IN] },
  },
  {
    name: 'nothing-imports-renderer',
    comment: 'What both processes need belongs in shared/.',
    from: { pathNot: '^src-renderer/' },
    to: { path: '^src-renderer/' },
  },
  {
    name: 'svelte-only-in-renderer',
    comment: 'The rest runs without a DOM.',
    from: { pathNot: '^src-renderer/' },
    to: { path: '^(svelte|bits-ui|@lucide/svelte|d3-selection|d3-zoom)(/|$)' },
  },
  {
    name: 'no-node-in-pure-code',
    comment: 'shared/, rules/ and campaign/ do no I/O. Pass in what they need.',
    from: { path: PURE },
    to: { path: NODE_BUILT_IN },
  },
  {
    name: 'electron-only-in-its-host',
    comment: 'Under plain Node, importing Electron starts its download.',
    from: { pathNot: '^src-main/hosts/electron/' },
    to: { path: [ELECTRON, '^src-main/hosts/electron/'] },
  },
  {
    name: 'no-system-imports-another',
    comment: 'What two systems need belongs in shared code.',
    from: { path: SYSTEM },
    to: { path: SYSTEM, pathNot: `^${SYSTEM_HOMES}/$1/` },
  },
  {
    name: 'systems-only-through-tables',
    comment: 'Shared code reaches a system through systems/index.ts or rules/rule-sets.ts.',
    from: { pathNot: [SYSTEM, ...SYSTEM_TABLES, KNOWS_SYSTEMS] },
    to: { path: SYSTEM },
  },
  {
    name: 'table-knows-no-system',
    comment: 'The systems are built on campaign/table/, which is handed what it needs of them.',
    from: { path: '^src-main/campaign/table/' },
    to: { path: '^src-main/campaign/systems/' },
  },
  {
    name: 'exports-get-only-a-chronicle',
    comment: 'An export is given a Chronicle, and so cannot reach the Director’s state.',
    from: { path: '^src-main/export/' },
    to: {
      path: ['^src-main/campaign/', '^src-main/storage/(format|open-campaign|library)'],
      pathNot: '^src-main/campaign/chronicle/',
    },
  },
  {
    name: 'screen-gets-only-the-players-table',
    comment: 'The player window is made from the PlayersTable, which has no way back to the ledger.',
    from: { path: '^src-main/campaign/players/screen\\.ts$' },
    to: { path: '^src-main/campaign/(fold/|view/|ledger/|history/|players/knowledge)' },
  },
  {
    name: 'players-get-only-their-projection',
    comment:
      'What serves the window and the phones asks campaign/players/, and holds a ledger only to pass it on.',
    from: { path: SERVES_PLAYERS },
    to: {
      path: ['^src-main/campaign/', '^src-main/export/'],
      pathNot: ['^src-main/campaign/players/', '^src-main/campaign/fold/(campaign-ledger|entry)\\.ts$'],
    },
  },
  {
    name: 'players-only-pass-a-ledger-on',
    comment: 'They may name its type, and no more.',
    from: { path: SERVES_PLAYERS },
    to: { path: '^src-main/campaign/fold/(campaign-ledger|entry)\\.ts$', dependencyTypesNot: ['type-only'] },
  },
  {
    name: 'projection-has-none-of-the-director',
    comment: 'The Director’s chronicle and view hold secrets.',
    from: { path: '^src-main/campaign/players/' },
    to: { path: '^src-main/campaign/(history|corrections|view|run)/' },
  },
  {
    name: 'phone-has-none-of-the-director',
    comment: 'The phone’s page is its own folder, the drawing of a map, and a few plain parts of ui/.',
    from: { path: '^src-renderer/(phone|drawing)/' },
    to: {
      path: '^src-renderer/',
      pathNot:
        '^src-renderer/(phone/|drawing/|ui/(Badge|Details|Portrait|initials|look|theme|text-order)\\.)',
    },
  },
  {
    name: 'migrations-stand-alone',
    comment:
      'A later change to the live code must not alter what an old file means. A step folds through migrations/engine.ts.',
    from: {
      path: '^src-main/storage/migrations/',
      pathNot: '^src-main/storage/migrations/(index|engine)\\.ts$',
    },
    to: { path: '^src-main/campaign/', dependencyTypesNot: ['type-only'] },
  },
  {
    name: 'engine-knows-no-feature',
    comment: 'campaign/ledger/ is given the facts, and imports no feature and no rules.',
    from: { path: '^src-main/campaign/ledger/' },
    to: { path: SOURCE, pathNot: under(['shared', 'src-main/campaign/ledger']) },
  },
].map((rule) => ({ ...rule, severity: 'error' }));
