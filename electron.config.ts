import type { Configuration } from 'electron-builder';

const config: Configuration = {
  appId: 'app.grimoire.director',
  productName: 'Grimoire',
  icon: 'src-renderer/public/icon.png',
  directories: { output: 'release' },
  // Libraries are bundled into dist/, and the command line is not part of the desktop app.
  files: ['dist/**', '!dist/main/cli.js', '!node_modules/**'],
  npmRebuild: false,
  publish: null,
  fileAssociations: [
    {
      ext: 'grimoire',
      name: 'Grimoire campaign',
      description: 'Grimoire campaign',
      mimeType: 'application/x-grimoire',
      role: 'Editor',
    },
  ],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    // Flipping a fuse breaks the signature that Apple silicon needs even of an unsigned app.
    resetAdHocDarwinSignature: true,
  },
  mac: {
    target: [{ target: 'dmg', arch: ['arm64', 'x64'] }],
    // Without it, macOS 15 can keep the phones out in silence.
    extendInfo: { NSLocalNetworkUsageDescription: 'Players can cast from their phones, if you invite them.' },
    minimumSystemVersion: '13.0',
    category: 'public.app-category.role-playing-games',
  },
  win: { target: 'nsis' },
  // NSIS registers file associations only in an install for all users.
  nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },
  linux: {
    target: ['AppImage', 'deb'],
    category: 'Game',
    syncDesktopName: true,
    maintainer: 'The Grimoire project',
    synopsis: 'A spell ledger for the Director',
  },
  // A deb must name a home page. The project has none, so it names the manual that it installs beside.
  extraMetadata: { homepage: 'file:///opt/Grimoire/resources/README.md' },
  extraResources: ['README.md', 'docs/**'],
};

export default config;
