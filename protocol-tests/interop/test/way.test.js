import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { connectClient } from '../lib/clients.js'
import { joinGame, respawn, teleport } from '../lib/packets.js'
import { startProxy } from '../lib/proxy.js'
import { ASSISTED_RELEASES, OLD_RELEASES, protocolOf, since } from '../lib/releases.js'
import { startScriptedServer } from '../lib/scripted-server.js'
import { portalChunk } from '../lib/terrain.js'

const ID = { hasUUID: false, id: 'panda-proxy:guide' }
const UNTRACK = {
  operation: 'untrack',
  waypoint: { ...ID, icon: { style: 'minecraft:default', color: undefined }, type: 'empty', data: undefined }
}

/** @param {import('../lib/packets.js').Point} data */
function track (data) {
  const icon = { style: 'minecraft:bowtie', color: { red: 0x55, green: 0xff, blue: 0x55 } }
  return { operation: 'track', waypoint: { ...ID, icon, type: 'vec3i', data } }
}

/** @param {import('../lib/packets.js').Point} location */
function spawnPosition (location) {
  const globalPos = { dimensionName: 'minecraft:overworld', location }
  return ['spawn_position', { location, angle: 0, globalPos, yaw: 0, pitch: 0 }]
}

async function play (t, release, ...packets) {
  const backend = await startScriptedServer(t, release, { onJoin: [joinGame(release)] })
  const proxy = await startProxy(t, { backend })
  const player = connectClient(t, proxy, release)
  await backend.deliver(player, teleport(release, { x: 0.5, y: 64, z: 0.5 }), ...packets)
  return { backend, proxy, player }
}

describe('minecraft-protocol reads the waypoint on the locator bar', { concurrency: 2 }, () => {
  const releases = ASSISTED_RELEASES.filter((release) => since(release, '1.21.6'))

  it('in every protocol from 771 that it knows', () => {
    assert.deepEqual(releases.map(protocolOf), [771, 772, 773, 774, 775])
  })

  for (const release of releases) {
    it(`${release} (${protocolOf(release)})`, async (t) => {
      const { backend, player } = await play(t, release)
      async function after (act) {
        const from = player.packets.items.length
        await act()
        return player.receives('tracked_waypoint', from)
      }
      const arrive = (dimension) => () =>
        backend.deliver(player, respawn(release, { dimension }), teleport(release, { x: 99.5, y: 64, z: 0.5 }))
      const far = { x: -29_999_999, y: -64, z: 29_999_999 }

      assert.deepEqual(await after(() => player.type('/panda guide 300 70 -1')), track({ x: 300, y: 70, z: -1 }))
      assert.deepEqual(await after(() => player.type(`/panda guide ${far.x} ${far.y} ${far.z}`)), track(far))
      assert.deepEqual(await after(arrive('minecraft:the_nether')), UNTRACK)
      await player.hears(/is paused/)
      assert.deepEqual(await after(arrive('minecraft:overworld')), track(far))
      assert.deepEqual(await after(() => player.type('/panda guide stop')), UNTRACK)
      assert.deepEqual(player.errors, [])
    })
  }
})

describe('the world spawn that minecraft-protocol writes is guided to, and a compass target is not', { concurrency: 2 }, () => {
  for (const release of [...OLD_RELEASES, ...ASSISTED_RELEASES]) {
    it(`${release} (${protocolOf(release)})`, async (t) => {
      const points = [{ x: -120, y: 114, z: 0 }, { x: 5, y: 5, z: 5 }]
      const { player } = await play(t, release, ...points.map(spawnPosition))
      await player.ask('/panda guide spawn', /World spawn: follow/)
      const { text } = await player.actionBar.find('arrow', Boolean)
      assert.equal(text.replace(/§./g, ''), 'World spawn west 130 blocks, 50 up')
    })
  }
})

describe('a portal in chunks that Prismarine wrote is still known after logging in again', () => {
  for (const release of ['1.20.1', '1.21.4', '26.1']) {
    it(release, async (t) => {
      const [outside, inside] = [{ x: 12, y: 64, z: 0 }, { x: 1, y: 70, z: 1 }]
      const dimension = 'minecraft:the_nether'
      const { backend, proxy, player } =
        await play(t, release, portalChunk(release, 'minecraft:overworld', outside), teleport(release, outside))
      await backend.deliver(player, respawn(release, { dimension }), teleport(release, inside), portalChunk(release, dimension, inside))
      player.client.write('teleport_confirm', { teleportId: 1 })
      // The store takes writes in order, so the portal is on disk once this is.
      await player.ask('/panda place save fortress 1 70 90', /Saved/)
      player.client.socket.destroy()
      await proxy.log.find('the logout', (line) => /left/.test(line))
      backend.connections.items.length = 0

      const again = connectClient(t, proxy, release)
      await backend.deliver(again, teleport(release, { x: 0.5, y: 64, z: 0.5 }))
      await again.ask('/panda guide fortress', /a portal that you have used/)
      await again.actionBar.find('the arrow', ({ text }) => text === 'fortress: portal east 12 blocks')
    })
  }
})
