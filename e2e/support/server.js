import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** Serves a folder below `path`, as a plain static host would. */
export async function serve(folder, path = '/', headers = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(path)) return void response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    response.setHeaders(new Map(Object.entries(headers)));
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${path}`,
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
