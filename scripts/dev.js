// The browser host with hot reload, on a library of its own in .dev/. A change to the main process restarts it.
import { resolve } from 'node:path';
import { createServer, runnerImport } from 'vite';

const folders = { library: resolve('.dev', 'library'), data: resolve('.dev', 'data') };
let host;

async function startHost(port) {
  const { module } = await runnerImport('./src-main/hosts/browser/server.ts');
  await host?.close();
  host = await module.serve(folders, resolve('dist', 'renderer'), port);
}

await startHost(0);
const { origin, port } = new URL(host.url);

const vite = await createServer({
  server: {
    host: '127.0.0.1',
    proxy: {
      '^/(call|events|maps/|download/)': {
        target: origin,
        changeOrigin: true,
        ws: true,
        rewrite: (path) => new URL(host.url).pathname + path.slice(1),
        // Only this server's own page gets to pass for the host's.
        configure(proxy) {
          for (const request of ['proxyReq', 'proxyReqWs'])
            proxy.on(request, (forwarded, { headers }) => {
              if (headers.origin === `http://${headers.host}`) forwarded.setHeader('Origin', origin);
            });
        },
      },
    },
  },
});
await vite.listen();
vite.printUrls();

const watched = ['src-main', 'shared'].map((folder) => resolve(folder));
let restarting = Promise.resolve();
vite.watcher.add(watched).on('change', (file) => {
  if (!watched.some((folder) => file.startsWith(folder))) return;
  restarting = restarting
    .then(() => startHost(Number(port)))
    .then(() => vite.ws.send({ type: 'full-reload' }), console.error);
});
