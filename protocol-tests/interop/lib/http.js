import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { atEnd } from './cleanup.js'

/**
 * @typedef {{ method: string, url: URL, body: any }} JsonRequest
 * @typedef {{ status: number, body?: object }} JsonResponse
 */

/**
 * Serves JSON on a free loopback port until the test ends.
 *
 * @param {import('node:test').TestContext} t
 * @param {(request: JsonRequest) => JsonResponse | Promise<JsonResponse>} handle
 * @returns {Promise<string>} The origin.
 */
export async function serveJson (t, handle) {
  const server = createServer(async (request, response) => {
    // The proxy is stopped without warning, possibly in the middle of a request.
    const content = await text(request).catch(() => undefined)
    if (content === undefined) return

    const { status, body } = await handle({
      method: request.method,
      url: new URL(request.url, 'http://127.0.0.1'),
      body: content ? JSON.parse(content) : undefined
    })
    response.writeHead(status, { 'content-type': 'application/json', connection: 'close' })
    response.end(JSON.stringify(body))
  })
  atEnd(t, () => {
    server.close()
    server.closeAllConnections()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return `http://127.0.0.1:${server.address().port}`
}
