import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

const SUB_PATH = "/some/folder";

const sites = [];

/** Whether an address lies in the folder of a site that has been served here. */
export const isServed = (url) => sites.some((site) => url.startsWith(site.url));

/** Serves a build from a sub-path on loopback. Set `folder` to deploy another, and `intercept` to break requests. */
export async function serveSite(folder = "dist/app") {
  const site = { folder, intercept: (_request, _response) => false, url: "", port: 0, stop };
  const server = createServer((request, response) => {
    if (site.intercept(request, response)) return;
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    sirv(site.folder, { dev: true })(request, response);
  });
  // A port that was used before would bring back what a browser stored for it.
  while (site.url === "" || sites.some(({ port }) => port === site.port)) {
    if (server.listening) await once(server.close(), "close");
    await once(server.listen(0, "127.0.0.1"), "listening");
    site.port = server.address().port;
    site.url = `http://127.0.0.1:${site.port}${SUB_PATH}/`;
  }
  sites.push(site);

  function stop() {
    server.close();
    server.closeAllConnections();
  }
  return site;
}
