// Writes OUT_DIR/terrain-*: sessions of packets, and the blocks that prismarine-chunk has after them.
const fs = require('node:fs')
const path = require('node:path')
const minecraftData = require('minecraft-data')
const { createDeserializer, createSerializer } = require('minecraft-protocol')
const blockLoader = require('prismarine-block')
const chunkLoader = require('prismarine-chunk')

const RELEASES = ['1.20.1', '1.20.2', '1.20.4', '1.20.6', '1.21.1', '1.21.3', '1.21.4', '1.21.5',
  '1.21.6', '1.21.8', '1.21.9', '1.21.11', '26.1']
const CAPTURES = path.join(
  path.dirname(require.resolve('minecraft-packets/package.json')),
  'minecraft-packets/data/pc/1.20.1/from-server'
)
const outDir = process.argv[2]

/**
 * @typedef {{ side: 'configuration' | 'server' | 'client', name: string, body: string, event?: string }} Step
 *   `body` is in hex. `event` is what the decoder must make of it, as Rust prints that.
 */

let seed = 763
/** @param {number} bound */
function below (bound) {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0
  return Math.floor(seed / 2 ** 32 * bound)
}

/** @param {Buffer} packet */
const bodyOf = (packet) => packet.subarray(packet.findIndex((byte) => byte < 0x80) + 1).toString('hex')
/** @param {string} name */
const captured = (name) => fs.readdirSync(path.join(CAPTURES, name)).filter((file) => file.endsWith('.raw'))
  .sort().map((file) => fs.readFileSync(path.join(CAPTURES, name, file)))

/** A client's view of one connection. */
class Session {
  /** @type {Step[]} */
  steps = []
  columns = new Map()

  /**
   * @param {string} version
   * @param {{ minY: number, worldHeight: number }} height
   */
  constructor (version, height) {
    Object.assign(this, { version, height, data: minecraftData(version), Chunk: chunkLoader(version) })
    this.deserializer = createDeserializer({ state: 'play', isServer: false, version })
  }

  /**
   * @param {Step['side']} side
   * @param {string} name
   * @param {object} params
   * @param {string} [event]
   */
  write (side, name, params, event) {
    const state = side === 'configuration' ? side : 'play'
    const serializer = createSerializer({ state, isServer: side !== 'client', version: this.version })
    const packet = serializer.createPacketBuffer({ name, params })
    if (side === 'server' && !event) this.receive(packet)
    else this.steps.push({ side, name, body: bodyOf(packet), event })
  }

  /** @param {Buffer} packet */
  receive (packet) {
    const { name, params } = this.deserializer.parsePacketBuffer(packet).data
    this.steps.push({ side: 'server', name, body: bodyOf(packet) })
    const set = (x, y, z, state) =>
      this.columns.get(`${x >> 4},${z >> 4}`)?.setBlockStateId({ x: x & 15, y, z: z & 15 }, state)
    if (name === 'map_chunk') {
      const column = new this.Chunk(this.height)
      column.load(params.chunkData)
      this.columns.set(`${params.x},${params.z}`, column)
    } else if (name === 'unload_chunk') {
      this.columns.set(`${params.chunkX},${params.chunkZ}`, null)
    } else if (name === 'block_change') {
      set(params.location.x, params.location.y, params.location.z, params.type)
    } else if (name === 'multi_block_change') {
      const { x, y, z } = params.chunkCoordinates
      for (const n of params.records) set(x * 16 + (n >> 8 & 15), y * 16 + (n & 15), z * 16 + (n >> 4 & 15), n >>> 12)
    }
  }

  /** @param {string} label */
  save (label) {
    const { minY, worldHeight } = this.height
    const columns = [...this.columns].map(([key, column]) => {
      const states = Array.from({ length: column ? worldHeight * 256 : 0 }, (_, n) =>
        column.getBlockStateId({ x: n & 15, y: minY + (n >> 8), z: n >> 4 & 15 }))
      return { at: key.split(',').map(Number), states }
    })
    const session = { steps: this.steps, min_y: minY, columns }
    fs.writeFileSync(path.join(outDir, `terrain-${label}.json`), JSON.stringify(session))
  }
}

function vanillaSession () {
  const session = new Session('1.20.1', { minY: -64, worldHeight: 384 })
  for (const name of ['login', 'map_chunk', 'block_change', 'multi_block_change']) {
    for (const packet of captured(name)) session.receive(packet)
  }
  session.save('vanilla')
}

/**
 * Joins an overworld whose height is not vanilla's, so that it has to come from the registry.
 *
 * @param {Session} session
 */
function join (session) {
  const login = structuredClone(session.version === '1.20.1'
    ? session.deserializer.parsePacketBuffer(captured('login')[0]).data.params
    : session.data.loginPacket)
  const codec = login.dimensionCodec
  const overworld = codec.value
    ? codec.value['minecraft:dimension_type'].value.value.value.value[0].element
    : codec['minecraft:dimension_type'].entries[0].value
  overworld.value.min_y.value = session.height.minY
  overworld.value.height.value = session.height.worldHeight
  if (session.version !== '1.20.1') {
    for (const registry of codec.value ? [{ codec }] : Object.values(codec)) {
      session.write('configuration', 'registry_data', registry)
    }
  }
  session.write('server', 'login', { ...login, hashedSeed: 0n, entityId: 7 })
}

/**
 * The sections have from one state to hundreds, which takes in every kind of palette.
 *
 * @param {Session} session
 */
function sendTerrain (session) {
  const states = session.data.blocksArray.at(-1).maxStateId + 1
  const { minY } = session.height
  for (const [x, z] of [[-3, 5], [5, -3]]) {
    const column = new session.Chunk(session.height)
    for (const [section, kinds] of [0, 2, 20, 40, 100, 200, 900].entries()) {
      const palette = Array.from({ length: kinds }, () => below(states))
      for (let n = 0; n < kinds * 3; n++) {
        const at = { x: below(16), y: minY + section * 16 + below(16), z: below(16) }
        column.setBlockStateId(at, palette[n % kinds])
        column.setBiome(at, below(Math.min(kinds, 8)))
      }
    }
    const heights = Array.from({ length: 37 }, () => [below(1000), below(1000)])
    const heightmaps = session.data.version['>=']('1.21.5')
      ? [{ type: session.data.version['>=']('1.21.6') ? 'motion_blocking' : 4, data: heights }]
      : { type: 'compound', name: '', value: { MOTION_BLOCKING: { type: 'longArray', value: heights } } }
    session.write('server', 'map_chunk', { x, z, heightmaps, chunkData: column.dump(), blockEntities: [], ...column.dumpLight() })
  }
  session.write('server', 'block_change', { location: { x: -47, y: -30, z: 82 }, type: below(states) })
  const records = Array.from({ length: 50 }, () => below(states) << 12 | below(4096))
  session.write('server', 'multi_block_change', { chunkCoordinates: { x: -3, y: -1, z: 5 }, records })
  session.write('server', 'unload_chunk', { chunkX: 5, chunkZ: -3 })
}

/** @param {Session} session */
function sendStances (session) {
  const condition = (name, holds) => `Condition(${name}, ${holds})`
  const move = { x: 1.5, y: 2, z: -3, yaw: 4, pitch: 5, onGround: true, flags: { onGround: true, hasHorizontalCollision: true } }
  session.write('client', 'position_look', move,
    'Moved { to: Some(Position { x: 1.5, y: 2.0, z: -3.0 }), angles: Some([4.0, 5.0]), on_ground: true }')
  session.write('server', 'abilities', { flags: 4, flyingSpeed: 0, walkingSpeed: 0 }, 'Abilities { is_flying: false, may_fly: true }')
  session.write('client', 'abilities', { flags: 2 }, condition('Flying', true))
  const act = (actionId, event) => session.write('client', 'entity_action', { entityId: 7, actionId, jumpBoost: 0 }, event)
  for (const shift of [true, false]) {
    const event = condition('Sneaking', shift)
    if (session.data.version['>=']('1.21.6')) session.write('client', 'player_input', { inputs: { shift, jump: true } }, event)
    else act(shift ? 'start_sneaking' : 'stop_sneaking', event)
  }
  act('start_fall_flying', condition('Gliding', true))
  session.write('server', 'entity_metadata', { entityId: 7, metadata: [{ key: 0, type: 'byte', value: 8 }] }, condition('Gliding', false))
  for (const name of ['FireResistance', 'SlowFalling', 'Levitation']) {
    const effect = { entityId: 7, effectId: session.data.effectsByName[name].id, amplifier: 0, duration: 9, hideParticles: 0, flags: 0 }
    session.write('server', 'entity_effect', effect, condition(name, true))
    session.write('server', 'remove_entity_effect', effect, condition(name, false))
  }
  session.write('server', 'set_passengers', { entityId: 9, passengers: [8, 7] }, condition('Riding', true))
  session.write('server', 'entity_destroy', { entityIds: [3, 9] }, condition('Riding', false))
}

/** @param {Session} session */
function saveStates ({ version, data }) {
  const Block = blockLoader(version)
  const states = Array.from({ length: data.blocksArray.at(-1).maxStateId + 1 }, (_, id) => {
    const block = Block.fromStateId(id, 0)
    return [block.name, block.shapes]
  })
  fs.writeFileSync(path.join(outDir, `terrain-states-${data.version.version}.json`), JSON.stringify(states))
}

fs.mkdirSync(outDir, { recursive: true })
vanillaSession()
for (const version of RELEASES) {
  const session = new Session(version, { minY: -32, worldHeight: 112 })
  join(session)
  sendTerrain(session)
  sendStances(session)
  session.save(session.data.version.version)
  if (['1.20.1', '1.21.5', '26.1'].includes(version)) saveStates(session)
}
