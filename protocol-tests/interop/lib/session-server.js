import { randomUUID } from 'node:crypto'
import { serveJson } from './http.js'

export const SKIN = { name: 'textures', value: 'e30=', signature: 'c2lnbmVk' }

/**
 * @typedef {object} SessionServer
 * @property {string} url
 * @property {{ username: string, verified: boolean }[]} checks Every `hasJoined` call.
 * @property {(name: string) => object} signIn Creates an account, and returns the client options
 *   that log in with it.
 */

/**
 * Stands in for Mojang's session server. A check passes only if that account's client reported the
 * same server hash, so the proxy's hash is compared with one that it did not compute.
 *
 * @param {import('node:test').TestContext} t
 * @returns {Promise<SessionServer>}
 */
export async function startSessionServer (t) {
  /** @type {{ id: string, name: string, accessToken: string, serverId?: string }[]} */
  const accounts = []
  const checks = []

  function join ({ accessToken, selectedProfile, serverId }) {
    const account = accounts.find((each) => each.id === selectedProfile && each.accessToken === accessToken)
    if (!account) return { status: 403, body: { error: 'ForbiddenOperationException' } }
    account.serverId = serverId
    return { status: 204 }
  }

  function hasJoined (query) {
    const username = query.get('username')
    const account = accounts.find((each) => each.name === username && each.serverId === query.get('serverId'))
    checks.push({ username, verified: account !== undefined })
    return account ? { status: 200, body: { id: account.id, name: account.name, properties: [SKIN] } } : { status: 204 }
  }

  const origin = await serveJson(t, ({ method, url, body }) => {
    switch (`${method} ${url.pathname}`) {
      case 'POST /session/minecraft/join': return join(body)
      case 'GET /session/minecraft/hasJoined': return hasJoined(url.searchParams)
      default: return { status: 404 }
    }
  })

  function signIn (name) {
    const uuid = randomUUID()
    const account = { id: uuid.replaceAll('-', ''), name, accessToken: randomUUID() }
    accounts.push(account)
    return {
      username: name,
      sessionServer: origin,
      // The library's own sign-in flows all call Microsoft or Mojang.
      auth (client, options) {
        Object.assign(client, { username: name, uuid, session: { selectedProfile: { id: account.id, name } } })
        Object.assign(options, { accessToken: account.accessToken, haveCredentials: true })
        options.connect(client)
      }
    }
  }

  return { url: origin, checks, signIn }
}
