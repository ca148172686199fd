import assert from 'node:assert/strict'
import { once } from 'node:events'
import { describe, it } from 'node:test'
import minecraftProtocol from 'minecraft-protocol'
import { CAPTURED_RELEASES, capturesOf } from '../lib/captures.js'
import { connectClient } from '../lib/clients.js'
import { assertGrafted } from '../lib/command-tree.js'
import { assertSameFrames, tapFrames, unwrap } from '../lib/frames.js'
import { startProxy } from '../lib/proxy.js'
import { since } from '../lib/releases.js'
import { startScriptedServer } from '../lib/scripted-server.js'
import { shownBy } from '../lib/text.js'

describe('the vanilla captures', { concurrency: 3 }, () => {
  it('are of 16 releases', () => assert.equal(CAPTURED_RELEASES.length, 16))

  for (const [release, compression] of [...CAPTURED_RELEASES.map((each) => [each, true]), ['1.20.1', false]]) {
    const { login, declare_commands: trees = [], bundle_delimiter: delimiters = [], ...others } = capturesOf(release)
    const mode = compression ? 'with compression' : 'without compression'

    it(`${release}, ${mode}: pass byte for byte, but for /panda in each command tree`, async (t) => {
      const { backend, proxy, player } = await connect(t, release, compression)
      // A bundle must not be left open.
      const captures = [...login, ...delimiters, ...delimiters, ...Object.values(others).flat()]
      const packets = captures.map(({ raw }) => raw)
      assert.ok(packets.length > 180)

      const { sent } = tapFrames(await backend.connectionOf(player))
      const { received } = tapFrames(player.client)
      await backend.deliver(player, ...packets)

      const parser = minecraftProtocol.createDeserializer({ state: 'play', version: release })
      const relayed = received.filter((frame) => {
        const { name, params } = parser.parsePacketBuffer(unwrap(frame, compression)).data
        return !shownBy(release, name, params)?.line.text.startsWith('[Panda]')
      })
      assertSameFrames(relayed, sent)
      assertSameFrames(relayed.slice(0, packets.length).map((frame) => unwrap(frame, compression)), packets)

      assert.equal(trees.length > 0, since(release, '1.13'))
      for (const { raw } of trees) {
        const from = player.packets.items.length
        await backend.deliver(player, raw)
        assertGrafted(await player.receives('declare_commands', from), parser.parsePacketBuffer(raw).data.params)
      }

      // A packet that Panda fails to decode is relayed all the same, so only its log can tell.
      player.client.socket.end()
      const summary = await proxy.log.find('summary', (line) => line.includes('undecoded_packets='))
      assert.match(summary, /undecoded_packets=0\b/)
    })
  }

  for (const release of ['1.8', '1.16', '1.20.1'].map((start) => CAPTURED_RELEASES.find((each) => each.startsWith(start)))) {
    it(`${release}, compressed by Panda: are the same packets in under half the bytes`, async (t) => {
      const { backend, player } = await connect(t, release, false, 'always')
      const { login, map_chunk: chunks, rel_entity_move: moves } = capturesOf(release)
      const packets = [...login, ...chunks, ...moves, ...chunks].map(({ raw }) => raw)
      const { received } = tapFrames(player.client)
      await backend.deliver(player, ...packets)

      const relayed = received.filter((frame) => !unwrap(frame, true).includes('[Panda]')).slice(0, packets.length)
      assertSameFrames(relayed.map((frame) => unwrap(frame, true)), packets)
      assert.ok(Buffer.concat(relayed).length < Buffer.concat(packets).length / 2)

      // The library compresses this one, and the backend must get it inflated.
      const data = Buffer.alloc(20_000, 'panda')
      const connection = await backend.connectionOf(player)
      const arrived = once(connection, 'custom_payload')
      player.client.write('custom_payload', { channel: 'test:data', data })
      assert.deepEqual((await arrived)[0].data, data)
    })
  }
})

async function connect (t, release, compression, mode = 'never') {
  const backend = await startScriptedServer(t, release, { compression })
  const proxy = await startProxy(t, { backend, proxy: { compression: mode } })
  const player = connectClient(t, proxy, release)
  await backend.deliver(player)
  assert.equal(player.client.compressionThreshold >= 0, compression || mode === 'always')
  return { backend, proxy, player }
}
