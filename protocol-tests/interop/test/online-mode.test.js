import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { joinWithBot } from '../lib/bot.js'
import { connectClient } from '../lib/clients.js'
import { startFlatWorld } from '../lib/flat-world.js'
import { SAYS } from '../lib/phrases.js'
import { ALLOW_EXECUTION, startProxy } from '../lib/proxy.js'
import { startSessionServer } from '../lib/session-server.js'
import { playStory } from '../lib/story.js'
import { parseLine } from '../lib/text.js'

describe('an encrypted login', { concurrency: true }, () => {
  // Encryption Request gained a field in 1.20.5.
  for (const release of ['1.20.1', '26.1']) {
    it(`${release}: a verified player is told when starving and confirms /spawn`, async (t) => {
      const { sessionServer, backend, proxy } = await startOnline(t, release)

      const player = await joinWithBot(t, proxy, release, sessionServer.signIn('Player1'))

      assert.ok(player.client.cipher, 'the connection is encrypted')
      assert.deepEqual(sessionServer.checks, [{ username: 'Player1', verified: true }])
      await playStory(player, backend)
    })

    it(`${release}: a player with only a name is refused and never reaches the backend`, async (t) => {
      const { sessionServer, backend, proxy } = await startOnline(t, release)

      const impostor = connectClient(t, proxy, release, { username: 'Player1', sessionServer: sessionServer.url })

      const { reason } = await impostor.receives('disconnect')
      assert.match(parseLine(release, reason).text, SAYS.unverified)

      // A later login shows that the backend has had time to see the first one.
      await backend.deliver(connectClient(t, proxy, release, sessionServer.signIn('Player2')))
      assert.deepEqual(backend.logins, ['Player2'])
      assert.deepEqual(sessionServer.checks, [
        { username: 'Player1', verified: false },
        { username: 'Player2', verified: true }
      ])
    })
  }
})

async function startOnline (t, release) {
  const sessionServer = await startSessionServer(t)
  const backend = await startFlatWorld(t, release)
  const proxy = await startProxy(t, { backend, sessionServer, panda: ALLOW_EXECUTION })
  return { sessionServer, backend, proxy }
}
