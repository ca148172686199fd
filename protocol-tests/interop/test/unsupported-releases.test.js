import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { connectClient } from '../lib/clients.js'
import { assertSameFrames, tapFrames } from '../lib/frames.js'
import { joinGame, systemChat, vitals } from '../lib/packets.js'
import { startProxy } from '../lib/proxy.js'
import { startScriptedServer } from '../lib/scripted-server.js'
import { startSessionServer } from '../lib/session-server.js'

describe('a release without the assistant', { concurrency: 2 }, () => {
  for (const release of ['1.8.8', '1.12.2', '1.19.2', '1.19.4']) {
    for (const mode of ['offline', 'encrypted']) {
      it(`${release}, ${mode}: is only relayed`, async (t) => {
        const sessionServer = mode === 'encrypted' ? await startSessionServer(t) : undefined
        const backend = await startScriptedServer(t, release)
        const proxy = await startProxy(t, { backend, sessionServer })
        const player = connectClient(t, proxy, release, sessionServer?.signIn('Player1'))
        const connection = await backend.connectionOf(player)
        await backend.deliver(player)
        assert.equal(Boolean(player.client.cipher), mode === 'encrypted')

        const atClient = tapFrames(player.client)
        const atServer = tapFrames(connection)
        const overThreshold = systemChat(release, 'x'.repeat(1000))
        await backend.deliver(player, joinGame(release), vitals(2, 2), overThreshold)
        player.type('/panda status')
        player.type('@panda status')
        assert.deepEqual(await backend.transcript(player), ['/panda status', '@panda status'])
        await backend.deliver(player)

        assertSameFrames(atClient.received, atServer.sent)
        assertSameFrames(atServer.received, atClient.sent)
        const isNotice = (line) => line.includes('assistant is off')
        await proxy.log.find('notice', isNotice)
        assert.equal(proxy.log.items.filter(isNotice).length, 1)
      })
    }
  }
})
