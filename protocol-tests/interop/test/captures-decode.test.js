import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { CAPTURED_RELEASES, capturesOf } from '../lib/captures.js'
import { connectClient } from '../lib/clients.js'
import { startModel } from '../lib/model.js'
import { GAME_MODES, respawn } from '../lib/packets.js'
import { FOR_THE_MODEL } from '../lib/phrases.js'
import { ALLOW_EXECUTION, startProxy } from '../lib/proxy.js'
import { since } from '../lib/releases.js'
import { startScriptedServer } from '../lib/scripted-server.js'
import { assertStatus } from '../lib/status.js'
import { parseLine } from '../lib/text.js'

const DIMENSIONS = { '-1': 'minecraft:the_nether', 0: 'minecraft:overworld', 1: 'minecraft:the_end' }
const CHANGE_GAME_MODE = 3

const CHECKS = {
  async login ({ captures, player }) {
    const [{ json }] = captures.login
    await assertStatus(player, { dimension: dimensionOf(json), gameMode: GAME_MODES[json.gameMode] })
  },

  async respawn ({ release, captures, backend, player }) {
    const elsewhere = respawn(release, { dimension: 'minecraft:the_end', gameMode: 'spectator' })
    for (const { raw, json } of captures.respawn) {
      await backend.deliver(player, elsewhere, raw)
      await assertStatus(player, { dimension: dimensionOf(json), gameMode: GAME_MODES[json.gamemode] })
    }
  },

  async update_health ({ captures, backend, player }) {
    for (const { raw, json } of captures.update_health) {
      await backend.deliver(player, raw)
      await assertStatus(player, { health: Math.ceil(json.health), food: json.food })
    }
  },

  async position ({ captures, backend, player }) {
    for (const { raw, json } of captures.position) {
      assert.equal(json.flags & 0b111, 0, 'no recorded coordinate is relative')
      await backend.deliver(player, raw)
      await assertStatus(player, { position: block(json) })
    }
  },

  async update_time ({ captures, backend, player }) {
    for (const { raw, json } of captures.update_time) {
      const [, lowWord] = json.time
      await backend.deliver(player, raw)
      // A tick is 3.6 s on the game's clock, which starts at 06:00.
      const clock = new Date((Math.abs(lowWord) + 6000) * 3600).toISOString().slice(11, 16)
      await assertStatus(player, { clock })
    }
  },

  async entity_status ({ release, captures, backend, player }) {
    // The second round takes the level back down, and so shows that the first packet is read.
    let operatorLevel = since(release, '1.9') ? 0 : undefined
    for (const { raw, json } of [...captures.entity_status, ...captures.entity_status]) {
      const level = json.entityStatus - 24
      if (json.entityId === captures.login[0].json.entityId && level >= 0 && level <= 4) operatorLevel = level
      await backend.deliver(player, raw)
      await assertStatus(player, { operatorLevel })
    }
  },

  async game_state_change ({ release, captures, backend, player }) {
    // Most are changes in the rain, and read as a game mode would mean survival.
    let gameMode = 'adventure'
    await backend.deliver(player, respawn(release, { gameMode }))
    for (const { raw, json } of captures.game_state_change) {
      if (json.reason === CHANGE_GAME_MODE) gameMode = GAME_MODES[json.gameMode]
      await backend.deliver(player, raw)
      await assertStatus(player, { gameMode })
    }
  },

  async deaths ({ release, captures, backend, player }) {
    for (const index of captures.respawn.keys()) {
      const { at, message } = await replayDeath(captures, backend, player, index)
      const { text } = await player.ask('/panda death', new RegExp(at.join(', ')))
      // Vanilla 1.8 sends no message to the one who died.
      if (since(release, '1.9')) assert.ok(text.includes(parseLine(release, message).text), text)
    }
  },

  async declare_commands ({ release, captures, backend, player }) {
    if (!since(release, '1.13')) return
    await backend.deliver(player, captures.declare_commands.at(-1).raw)
    await player.ask('/panda take me to spawn', /doesn't offer you/)
  }
}

describe('Panda reads the values recorded beside the vanilla captures', { concurrency: 2 }, () => {
  for (const release of CAPTURED_RELEASES) {
    it(release, { concurrency: true }, async (t) => {
      const join = await start(t, release)
      await Promise.all(Object.entries(CHECKS).map(([name, check], number) => (
        t.test(name, async (subtest) => check(await join(subtest, `Player${number}`)))
      )))
    })
  }

  it('and gives them to the model through its tools', async (t) => {
    const tools = ['get_player_status', 'world_conditions', 'last_death']
    const model = await startModel(t, { calls: tools.map((name) => [name]), answer: 'You are fine.' })
    const join = await start(t, '1.20.1', model)
    const { captures, backend, player } = await join(t, 'Player1')
    const [health, position, time] = ['update_health', 'position', 'update_time'].map((name) => captures[name].at(-1))
    const died = await replayDeath(captures, backend, player, 0)
    await backend.deliver(player, health.raw, position.raw, time.raw)

    await player.ask(FOR_THE_MODEL, /You are fine\./)

    const results = await Promise.all(tools.map(model.resultOf))
    const [status, conditions, lastDeath] = results.map((result) => JSON.parse(result))
    assert.equal(status.health, Math.ceil(health.json.health))
    assert.equal(status.food, health.json.food)
    assert.equal(status.game_mode, GAME_MODES[captures.respawn[0].json.gamemode])
    assert.deepEqual(block(status.position), block(position.json))
    assert.equal(conditions.dimension, captures.login[0].json.worldName)
    assert.equal(conditions.time_of_day_ticks, time.json.time[1])
    // The block that the server itself recorded as the place of death.
    assert.deepEqual(block(lastDeath.where), block(captures.respawn[0].json.death.location))
    assert.deepEqual(lastDeath.cause, [JSON.parse(died.message).translate])
  })
})

async function start (t, release, model) {
  const captures = capturesOf(release)
  const backend = await startScriptedServer(t, release, { onJoin: [captures.login[0].raw] })
  const proxy = await startProxy(t, { backend, model, panda: ALLOW_EXECUTION, permissions: { 'pandagpt.actions': 'everyone' } })
  return async (subtest, username) => {
    const player = connectClient(subtest, proxy, release, { username })
    await backend.deliver(player)
    return { release, captures, backend, player }
  }
}

/** The recorded player died where the teleport of the same index had put them. */
async function replayDeath (captures, backend, player, index) {
  const [alive, dead] = [true, false].map((lives) => captures.update_health.find(({ json }) => json.health > 0 === lives))
  const [arrival, respawned] = ['position', 'respawn'].map((name) => captures[name][index])
  const killed = (captures.death_combat_event ?? captures.combat_event)?.[index]
  await backend.deliver(player, ...[arrival, alive, killed, dead, respawned, alive].filter(Boolean).map(({ raw }) => raw))
  return { at: block(arrival.json), message: killed?.json.message }
}

function dimensionOf (json) {
  return json.worldName ?? DIMENSIONS[json.dimension]
}

function block ({ x, y, z }) {
  return [x, y, z].map(Math.floor)
}
