import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import minecraftProtocol from 'minecraft-protocol'
import { capturesOf } from '../lib/captures.js'
import { connectClient } from '../lib/clients.js'
import { assertGrafted } from '../lib/command-tree.js'
import { assertSameFrames, tapFrames, unwrap } from '../lib/frames.js'
import { startProxy } from '../lib/proxy.js'
import { startScriptedServer } from '../lib/scripted-server.js'
import { parseLine } from '../lib/text.js'

const RELEASE = '1.20.1'
const { login, declare_commands: trees, bundle_delimiter: delimiters, ...others } = capturesOf(RELEASE)
const parser = minecraftProtocol.createDeserializer({ state: 'play', version: RELEASE })

describe('the vanilla 1.20.1 captures', () => {
  for (const compression of [true, false]) {
    const mode = compression ? 'with compression' : 'without compression'

    it(`pass through byte for byte ${mode}`, async (t) => {
      const { backend, proxy, player } = await connect(t, compression)
      // An odd number of delimiters was recorded, and a bundle must not be left open.
      const captures = [...login, ...delimiters, delimiters[0], ...Object.values(others).flat()]
      const packets = captures.map(({ raw }) => raw)
      assert.ok(packets.length > 200)

      const { sent } = tapFrames(await backend.connectionOf(player))
      const { received } = tapFrames(player.client)
      await backend.deliver(player, ...packets)

      const relayed = received.filter((frame) => !isFromPanda(unwrap(frame, compression)))
      assertSameFrames(relayed, sent)
      assertSameFrames(relayed.slice(0, packets.length).map((frame) => unwrap(frame, compression)), packets)

      // A packet that Panda fails to decode is relayed all the same, so only its log can tell.
      player.client.socket.end()
      const summary = await proxy.log.find('summary', (line) => line.includes('undecoded_packets='))
      assert.match(summary, /undecoded_packets=0\b/)
    })

    it(`gain /panda in each command tree, and nothing else, ${mode}`, async (t) => {
      const { backend, player } = await connect(t, compression)
      await backend.deliver(player, login[0].raw)

      assert.notEqual(trees.length, 0)
      for (const { raw, json } of trees) {
        const from = player.packets.items.length
        await backend.deliver(player, raw)
        assertGrafted(await player.receives('declare_commands', from), json)
      }
    })
  }
})

async function connect (t, compression) {
  const backend = await startScriptedServer(t, RELEASE, { compression })
  const proxy = await startProxy(t, { backend })
  const player = connectClient(t, proxy, RELEASE)
  await backend.deliver(player)
  assert.equal(player.client.compressionThreshold >= 0, compression)
  return { backend, proxy, player }
}

function isFromPanda (packet) {
  const { name, params } = parser.parsePacketBuffer(packet).data
  return name === 'system_chat' && parseLine(RELEASE, params.content).text.startsWith('[Panda]')
}
