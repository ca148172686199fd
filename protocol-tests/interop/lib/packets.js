import minecraftData from 'minecraft-data'
import nbt from 'prismarine-nbt'
import { since } from './releases.js'

/**
 * Clientbound play packets for minecraft-protocol to encode. The encoder skips fields that a
 * release lacks, so one object can carry the field names of several eras.
 *
 * @typedef {[name: string, fields: object]} Outgoing
 * @typedef {{ x: number, y: number, z: number }} Point
 * @typedef {'survival' | 'creative' | 'adventure' | 'spectator'} GameMode
 * @typedef {{ dimension?: string, gameMode?: GameMode }} World
 * @typedef {{ text?: string, translate?: string, with?: Component[] }} Component
 */

/** Over 127, so that a VarInt and an i32 cannot be mistaken for each other. */
export const PLAYER_ID = 300

/** In the order of their ids. */
export const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator']

const WORLD_AGE = 500_000n

/** Before 1.16. */
const DIMENSION_NUMBERS = { 'minecraft:the_nether': -1, 'minecraft:overworld': 0, 'minecraft:the_end': 1 }

/**
 * @param {string} release
 * @param {World} [world]
 * @returns {Outgoing}
 */
export function joinGame (release, world = {}) {
  const recorded = minecraftData(release).loginPacket ??
    { maxPlayers: 20, viewDistance: 10, reducedDebugInfo: false, enableRespawnScreen: true }
  return ['login', { ...recorded, ...spawnFields(release, world), entityId: PLAYER_ID, enforcesSecureChat: false }]
}

/**
 * @param {string} release
 * @param {World} [world]
 * @returns {Outgoing}
 */
export function respawn (release, world = {}) {
  return ['respawn', { ...spawnFields(release, world), copyMetadata: 0 }]
}

/**
 * @param {string} release
 * @param {Point} point
 * @returns {Outgoing}
 */
export function teleport (release, { x, y, z }) {
  const flags = since(release, '1.20.5') ? {} : 0
  return ['position', { teleportId: 1, x, y, z, dx: 0, dy: 0, dz: 0, yaw: 0, pitch: 0, flags, dismountVehicle: false }]
}

/**
 * @param {number} health
 * @param {number} food
 * @returns {Outgoing}
 */
export function vitals (health, food) {
  return ['update_health', { health, food, foodSaturation: 0 }]
}

/**
 * Stops the overworld's clock at `ticks`, so that it reads the same however slowly a test runs.
 *
 * @param {string} release
 * @param {number} ticks
 * @returns {Outgoing}
 */
export function frozenTime (release, ticks) {
  if (since(release, '26.1')) {
    const clock = (name, totalTicks) => ({
      id: registryIndex(release, 'minecraft:world_clock', name),
      totalTicks,
      partialTick: 0,
      rate: 0
    })
    const clockUpdates = [clock('minecraft:overworld', ticks), clock('minecraft:the_end', 1)]
    return ['update_time', { age: WORLD_AGE, clockUpdates }]
  }
  const time = BigInt(since(release, '1.21.3') ? ticks : -ticks)
  return ['update_time', { age: WORLD_AGE, time, tickDayTime: false }]
}

/**
 * @param {number} level
 * @param {number} [entityId]
 * @returns {Outgoing}
 */
export function operatorLevel (level, entityId = PLAYER_ID) {
  return ['entity_status', { entityId, entityStatus: 24 + level }]
}

/**
 * @param {string} release
 * @param {GameMode} gameMode
 * @returns {Outgoing}
 */
export function changeGameMode (release, gameMode) {
  const reason = since(release, '1.20.1') ? 'change_game_mode' : 3
  return ['game_state_change', { reason, gameMode: GAME_MODES.indexOf(gameMode) }]
}

/**
 * @param {string} release
 * @param {Component} message
 * @returns {Outgoing}
 */
export function death (release, message) {
  const fields = { event: 2, playerId: PLAYER_ID, entityId: -1, message: encodeText(release, message) }
  return [since(release, '1.17') ? 'death_combat_event' : 'combat_event', fields]
}

/**
 * @param {string} release
 * @param {string | Component} text
 * @returns {Outgoing}
 */
export function systemChat (release, text) {
  const content = encodeText(release, typeof text === 'string' ? { text } : text)
  return since(release, '1.19')
    ? ['system_chat', { content, type: 1, isActionBar: false }]
    : ['chat', { message: content, position: 1, sender: '00000000-0000-0000-0000-000000000000' }]
}

/**
 * What the game says to a player who has used a bed or a respawn anchor. Before 1.15 it says
 * nothing, and they are seen to get up.
 *
 * @param {string} release
 * @returns {Packet}
 */
export function spawnPointSet (release) {
  if (!since(release, '1.15')) return ['animation', { entityId: PLAYER_ID, animation: 2 }]
  return systemChat(release, { translate: `block.minecraft.${since(release, '1.16') ? '' : 'bed.'}set_spawn` })
}

function spawnFields (release, { dimension = 'minecraft:overworld', gameMode = 'survival' }) {
  const common = { hashedSeed: 0x0123456789abcdefn, isDebug: false, isFlat: true, portalCooldown: 0, previousGamemode: 255 }
  if (since(release, '1.20.5')) {
    const type = registryIndex(release, 'minecraft:dimension_type', dimension)
    return { worldState: { ...common, dimension: type, name: dimension, gamemode: gameMode, seaLevel: 63 } }
  }
  const mode = GAME_MODES.indexOf(gameMode)
  const old = { worldType: dimension, worldName: dimension, difficulty: 1, levelType: 'flat' }
  return { ...common, ...old, dimension: dimensionType(release, dimension), gameMode: mode, gamemode: mode }
}

function dimensionType (release, name) {
  if (!since(release, '1.16')) return DIMENSION_NUMBERS[name]
  if (!since(release, '1.16.2') || since(release, '1.19')) return name
  const types = minecraftData(release).loginPacket.dimensionCodec.value['minecraft:dimension_type']
  return { ...types.value.value.value.value.find((type) => type.name.value === name).element, name: '' }
}

function registryIndex (release, registry, name) {
  return minecraftData(release).loginPacket.dimensionCodec[registry].entries.findIndex(({ key }) => key === name)
}

export function encodeText (release, component) {
  return since(release, '1.20.3') ? nbt.comp(nbtFields(component)) : JSON.stringify(component)
}

function nbtFields (component) {
  return Object.fromEntries(Object.entries(component).map(([key, value]) => [
    key,
    Array.isArray(value) ? nbt.list(nbt.comp(value.map(nbtFields))) : nbt.string(value)
  ]))
}
