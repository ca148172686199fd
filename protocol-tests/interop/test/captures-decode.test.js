import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { capturesOf } from '../lib/captures.js'
import { connectClient } from '../lib/clients.js'
import { startModel } from '../lib/model.js'
import { GAME_MODES, respawn } from '../lib/packets.js'
import { startProxy } from '../lib/proxy.js'
import { startScriptedServer } from '../lib/scripted-server.js'
import { assertStatus } from '../lib/status.js'
import { parseLine } from '../lib/text.js'

const RELEASE = '1.20.1'
const captures = capturesOf(RELEASE)
const [login] = captures.login

describe('Panda reads the values recorded beside the vanilla 1.20.1 captures', { concurrency: 2 }, () => {
  it('login', async (t) => {
    const { player } = await join(t)

    await assertStatus(player, { dimension: login.json.worldName, gameMode: GAME_MODES[login.json.gameMode] })
  })

  it('respawn', async (t) => {
    const { backend, player } = await join(t)
    const elsewhere = respawn(RELEASE, { dimension: 'minecraft:the_end', gameMode: 'spectator' })

    for (const { raw, json } of captures.respawn) {
      await backend.deliver(player, elsewhere, raw)
      await assertStatus(player, { dimension: json.worldName, gameMode: GAME_MODES[json.gamemode] })
    }
  })

  it('update_health', async (t) => {
    const { backend, player } = await join(t)

    for (const { raw, json } of captures.update_health) {
      await backend.deliver(player, raw)
      await assertStatus(player, { health: Math.ceil(json.health), food: json.food })
    }
  })

  it('position', async (t) => {
    const { backend, player } = await join(t)

    for (const { raw, json } of captures.position) {
      assert.equal(json.flags & 0b111, 0, 'no recorded coordinate is relative')
      await backend.deliver(player, raw)
      await assertStatus(player, { position: [json.x, json.y, json.z].map(Math.floor) })
    }
  })

  it('update_time', async (t) => {
    const { backend, player } = await join(t)

    for (const { raw, json } of captures.update_time) {
      const [, lowWord] = json.time
      await backend.deliver(player, raw)
      await assertStatus(player, { dayTime: lowWord })
    }
  })

  it('entity_status', async (t) => {
    const { backend, player } = await join(t)

    // The second round takes the level back down, and so shows that the first packet is read.
    let operatorLevel
    for (const { raw, json } of [...captures.entity_status, ...captures.entity_status]) {
      if (json.entityId === login.json.entityId) operatorLevel = json.entityStatus - 24
      await backend.deliver(player, raw)
      await assertStatus(player, { operatorLevel })
    }
  })

  it('game_state_change', async (t) => {
    const { backend, player } = await join(t)
    await backend.deliver(player, respawn(RELEASE, { gameMode: 'creative' }))

    // Read as a game mode, each of these small numbers would mean survival.
    for (const { raw, json } of captures.game_state_change) {
      assert.equal(json.reason, 7, 'only changes in the rain were recorded')
      await backend.deliver(player, raw)
      await assertStatus(player, { gameMode: 'creative' })
    }
  })

  it('death_combat_event', async (t) => {
    const { backend, player } = await join(t)

    for (const [index, { json }] of captures.death_combat_event.entries()) {
      const { x, y, z } = await replayDeath(backend, player, index)

      const asked = player.type('/panda death')
      await player.hears(new RegExp(`${x}, ${y}, ${z}`), asked)
      await player.hears(new RegExp(parseLine(RELEASE, json.message).text), asked)
    }
  })

  it('and gives them to the model through its tools', async (t) => {
    const tools = ['get_player_status', 'world_conditions', 'last_death']
    const model = await startModel(t, { calls: tools.map((name) => [name]), answer: 'You are fine.' })
    const { backend, player } = await join(t, model)
    const [health, position, time] = ['update_health', 'position', 'update_time'].map((name) => captures[name].at(-1))
    const died = await replayDeath(backend, player, 0)
    await backend.deliver(player, health.raw, position.raw, time.raw)

    await player.ask('/panda how am I doing', /You are fine\./)

    const results = await Promise.all(tools.map(model.resultOf))
    const [status, conditions, lastDeath] = results.map((result) => JSON.parse(result))
    const block = ({ x, y, z }) => [x, y, z].map(Math.floor)
    assert.equal(status.health, Math.ceil(health.json.health))
    assert.equal(status.food, health.json.food)
    assert.equal(status.game_mode, GAME_MODES[captures.respawn[0].json.gamemode])
    assert.deepEqual(block(status.position), block(position.json))
    assert.equal(conditions.dimension, login.json.worldName)
    assert.equal(conditions.time_of_day_ticks, time.json.time[1])
    assert.deepEqual(block(lastDeath.where), block(died))
    assert.deepEqual(lastDeath.cause, [JSON.parse(captures.death_combat_event[0].json.message).translate])
  })
})

async function join (t, model) {
  const backend = await startScriptedServer(t, RELEASE, { onJoin: [login.raw] })
  const player = connectClient(t, await startProxy(t, { backend, model }), RELEASE)
  await backend.deliver(player)
  return { backend, player }
}

/**
 * The recorded player died where the teleport of the same index had put them.
 *
 * @returns The block that the server itself recorded as the place of death.
 */
async function replayDeath (backend, player, index) {
  const [alive, dead] = captures.update_health
  const [arrival, message, respawned] = ['position', 'death_combat_event', 'respawn'].map((name) => captures[name][index])
  await backend.deliver(player, arrival.raw, alive.raw, message.raw, dead.raw, respawned.raw, alive.raw)
  return respawned.json.death.location
}
