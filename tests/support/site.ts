import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

const SUB_PATH = "/some/folder";

/** Serves a build from a sub-path on loopback. Set `folder` to deploy another, and `intercept` to break requests. */
export async function serveSite(folder = "dist/app") {
  const site = { folder, intercept: (_request, _response) => false, url: "", stop };
  const server = createServer((request, response) => {
    if (site.intercept(request, response)) return;
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    sirv(site.folder, { dev: true })(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}/`;

  function stop() {
    server.close();
    server.closeAllConnections();
  }
  return site;
}
