import assert from 'node:assert/strict'
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { describe, it } from 'node:test'
import minecraftProtocol from 'minecraft-protocol'
import { atEnd } from '../lib/cleanup.js'
import { connectClient } from '../lib/clients.js'
import { serveJson } from '../lib/http.js'
import { startProxy } from '../lib/proxy.js'
import { SKIN, startSessionServer } from '../lib/session-server.js'

const yggdrasil = createRequire(import.meta.resolve('minecraft-protocol'))('yggdrasil')
const FLAG = /-Dminecraft\.api\.session\.host=(\S+)/

describe('the session bridge', () => {
  for (const release of ['1.8.8', '1.16.5', '1.19.2', '1.20.1', '26.1']) {
    it(`${release}: an online-mode server gets the real UUID and skin`, async (t) => {
      const { sessionServer, backend, proxy } = await start(t, release)
      const loggedIn = once(backend.server, 'login')

      const player = connectClient(t, proxy, release, sessionServer.signIn('Player1'))

      const { uuid } = await player.receives('success')
      const [client] = await loggedIn
      assert.ok(client.cipher && player.client.cipher, 'both legs are encrypted')
      assert.deepEqual(client.profile, { ...player.client.session.selectedProfile, properties: [SKIN] })
      assert.equal(uuid.replaceAll('-', ''), client.profile.id)
      assert.equal(sessionServer.checks.length, 1)
    })
  }

  it('vouches once, and only for that name', async (t) => {
    const { sessionServer, backend, proxy, bridge } = await start(t, '1.20.1')
    const statuses = []
    backend.sessionHost = await serveJson(t, async ({ url }) => {
      const ask = (name) => fetch(`${bridge}${url.pathname}?username=${name}&serverId=${url.searchParams.get('serverId')}&ip=::1`)
      const answers = [await ask('Player2'), await ask('Player1'), await ask('Player1')]
      statuses.push(...answers.map((answer) => answer.status))
      return { status: 200, body: await answers[1].json() }
    })

    await connectClient(t, proxy, '1.20.1', sessionServer.signIn('Player1')).receives('success')

    assert.deepEqual(statuses, [204, 200, 204])
  })

  it('names the JVM flags when the backend asks another session server', async (t) => {
    const { sessionServer, backend, proxy } = await start(t, '1.20.1')
    backend.sessionHost = sessionServer.url

    await connectClient(t, proxy, '1.20.1', sessionServer.signIn('Player1')).receives('disconnect')

    await proxy.log.find('the cause', (line) => line.includes('did not ask the session bridge'))
  })

  it('passes on profiles, and changes one entry of the discovery document', async (t) => {
    const id = '0123456789abcdef0123456789abcdef'
    const services = (uri) => ({
      discovery: { session: { endpoints: { verify: { uri }, getProfileById: { uri: 'https://example.com/{id}' } } } }
    })
    const origin = await serveJson(t, ({ url }) => (
      { status: 200, body: url.pathname === '/services' ? services('https://example.com') : { asked: url.pathname + url.search } }
    ))
    const { bridge } = await startBridge(t, { port: 1 }, { url: origin }, `${origin}/services`)
    const get = async (path) => (await fetch(bridge + path)).json()

    assert.deepEqual(await get('/discovery'), services(`${bridge}/session/minecraft/hasJoined`))
    const profile = `/session/minecraft/profile/${id}?unsigned=false`
    assert.deepEqual(await get(profile), { asked: profile })
    assert.equal((await fetch(`${bridge}/session/minecraft/profile/..%2FhasJoined`)).status, 400)
  })
})

async function start (t, release) {
  const sessionServer = await startSessionServer(t)
  const backend = await startOnlineServer(t, release)
  const { proxy, bridge } = await startBridge(t, backend, sessionServer, sessionServer.url)
  backend.sessionHost = bridge
  return { sessionServer, backend, proxy, bridge }
}

async function startBridge (t, backend, sessionServer, discoveryUrl) {
  const settings = { forwarding: 'session_bridge', session_bridge: { listen: '127.0.0.1:0', discovery_url: discoveryUrl } }
  const proxy = await startProxy(t, { backend, sessionServer, proxy: settings })
  const [, bridge] = FLAG.exec(await proxy.log.find('the JVM flags', (line) => FLAG.test(line)))
  return { proxy, bridge }
}

/** Its `sessionHost` stands for the JVM flag, which the library has no option for. */
async function startOnlineServer (t, version) {
  const server = minecraftProtocol.createServer({
    host: '127.0.0.1', port: 0, version, 'online-mode': true, enforceSecureProfile: false, keepAlive: false, errorHandler () {}
  })
  const backend = { server, port: 0, sessionHost: undefined }
  const original = yggdrasil.server
  // The client calls this too, and names its own host.
  t.mock.method(yggdrasil, 'server', ({ host }) => original({ host: host ?? backend.sessionHost ?? assert.fail('no session host') }))
  atEnd(t, () => {
    for (const client of Object.values(server.clients)) client.socket.destroy()
    server.socketServer.close()
  })
  await once(server, 'listening')
  backend.port = server.socketServer.address().port
  return backend
}
