// Writes OUT_DIR/terrain-*: sessions of packets, and the blocks that prismarine-chunk has after them.
const fs = require('node:fs')
const path = require('node:path')
const minecraftData = require('minecraft-data')
const { createDeserializer, createSerializer } = require('minecraft-protocol')
const blockLoader = require('prismarine-block')
const chunkLoader = require('prismarine-chunk')
const { Vec3 } = require('vec3')
const { CAPTURED_RELEASES, RELEASES, captured } = require('../lib/vector-sources.cjs')

const FIXED_HEIGHT = { minY: 0, worldHeight: 256 }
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

/** A client's view of one connection. */
class Session {
  /** @type {Step[]} */
  steps = []
  columns = new Map()
  height = FIXED_HEIGHT
  hasSky = true

  /** @param {string} version */
  constructor (version) {
    Object.assign(this, { version, data: minecraftData(version), Chunk: chunkLoader(version) })
    this.deserializer = createDeserializer({ state: 'play', isServer: false, version })
  }

  /** @param {string} version */
  since (version) { return this.data.version['>='](version) }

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
    const step = { side: 'server', name, body: bodyOf(packet) }
    this.steps.push(step)
    const changes = this.changes(name, params)
    if (changes) {
      const printed = changes.map(([{ x, y, z }, state]) => `(BlockPos { x: ${x}, y: ${y}, z: ${z} }, StateId(${state}))`)
      step.event = `Changed([${printed.join(', ')}])`
      for (const [{ x, y, z }, state] of changes) {
        this.columns.get(`${x >> 4},${z >> 4}`)?.setBlockStateId(new Vec3(x & 15, y, z & 15), state)
      }
    } else if (name === 'map_chunk') {
      this.load(params)
    } else if (name === 'map_chunk_bulk') {
      let rest = params.data
      for (const column of params.meta) {
        const size = column.bitMap.toString(2).replaceAll('0', '').length * (params.skyLightSent ? 12288 : 10240) + 256
        this.load({ ...column, chunkData: rest.subarray(0, size) }, params.skyLightSent)
        rest = rest.subarray(size)
      }
    } else if (name === 'unload_chunk') {
      this.columns.set(`${params.chunkX},${params.chunkZ}`, null)
    }
  }

  /** @param {{ x: number, z: number, groundUp?: boolean, bitMap?: unknown, chunkData: Buffer }} chunk */
  load ({ x, z, groundUp = true, bitMap, chunkData }, hasSky = this.hasSky) {
    const key = `${x},${z}`
    const isUnload = groundUp && bitMap === 0 && !this.since('1.9')
    const column = groundUp ? this.column() : this.columns.get(key)
    if (!isUnload) column?.load(chunkData, bitMap, hasSky, groundUp)
    this.columns.set(key, isUnload ? null : column)
  }

  column () { return Object.assign(new this.Chunk(this.height), { height: this.height }) }

  /**
   * @param {string} name
   * @param {object} params
   * @returns {[Vec3, number][] | undefined}
   */
  changes (name, params) {
    if (name === 'block_change') return [[params.location, params.type]]
    if (name === 'explosion') {
      // ViaVersion corrects for the same change of rounding.
      const [x, y, z] = [params.x, params.y, params.z].map(this.since('1.14') ? Math.floor : Math.trunc)
      return params.affectedBlockOffsets.map((offset) => [new Vec3(x, y, z).plus(offset), 0])
    }
    if (name !== 'multi_block_change') return undefined
    if (!params.chunkCoordinates) {
      return params.records.map(({ horizontalPos, y, blockId }) =>
        [new Vec3(params.chunkX * 16 + (horizontalPos >> 4), y, params.chunkZ * 16 + (horizontalPos & 15)), blockId])
    }
    const { x, y, z } = params.chunkCoordinates
    return params.records.map(Number).map((n) =>
      [new Vec3(x * 16 + (n >> 8 & 15), (y << 12 >> 12) * 16 + (n & 15), z * 16 + (n >> 4 & 15)), n >>> 12])
  }

  /** @param {string} label */
  save (label) {
    const columns = [...this.columns].map(([key, column]) => {
      const { minY, worldHeight } = column?.height ?? { minY: 0, worldHeight: 0 }
      const runs = []
      for (let n = 0; n < worldHeight * 256; n++) {
        const state = column.getBlockStateId(new Vec3(n & 15, minY + (n >> 8), n >> 4 & 15))
        if (runs.at(-1)?.[0] === state) runs.at(-1)[1]++
        else runs.push([state, 1])
      }
      return { at: key.split(',').map(Number), min_y: minY, runs }
    })
    const session = { protocol: this.data.version.version, steps: this.steps, columns }
    fs.writeFileSync(path.join(outDir, `terrain-${label}.json`), JSON.stringify(session))
  }
}

/** @param {string} version */
function vanillaSession (version) {
  const session = new Session(version)
  if (session.since('1.18')) session.height = { minY: -64, worldHeight: 384 }
  for (const name of ['login', 'map_chunk', 'map_chunk_bulk', 'block_change', 'multi_block_change', 'explosion']) {
    for (const { raw } of captured(version, name)) session.receive(raw)
  }
  session.save(`vanilla-${version}`)
}

/**
 * @param {Session} session
 * @param {{ value: object }} dimensionType
 * @param {{ minY: number, worldHeight: number }} height
 */
function resize (session, dimensionType, height) {
  session.height = height
  dimensionType.value.min_y.value = height.minY
  dimensionType.value.height.value = height.worldHeight
}

/**
 * Joins an overworld whose height is not vanilla's, so that it has to come from the registry.
 *
 * @param {Session} session
 * @returns {object} The Join Game packet.
 */
function join (session) {
  const { version } = session
  const plain = { gameMode: 0, dimension: 0, difficulty: 0, maxPlayers: 1, levelType: 'flat', viewDistance: 2 }
  const [capture] = captured(version, 'login')
  const login = structuredClone(capture ? session.deserializer.parsePacketBuffer(capture.raw).data.params : session.data.loginPacket ?? plain)
  const codec = login.dimensionCodec
  if (session.since('1.17')) {
    const listed = codec.value
      ? codec.value['minecraft:dimension_type'].value.value.value.value[0].element
      : codec['minecraft:dimension_type'].entries[0].value
    resize(session, login.dimension ?? listed, { minY: -32, worldHeight: 112 })
  }
  if (session.since('1.20.2')) {
    for (const registry of codec.value ? [{ codec }] : Object.values(codec)) {
      session.write('configuration', 'registry_data', registry)
    }
  }
  session.write('server', 'login', { portalCooldown: 0, ...login, hashedSeed: 0n, entityId: 7 })
  return login
}

/**
 * Before 1.19, Respawn says how chunks are laid out: without sky light, or to another height.
 *
 * @param {Session} session
 * @param {object} login
 */
function changeDimension (session, login) {
  if (session.since('1.17')) resize(session, login.dimension, { minY: 16, worldHeight: 128 })
  const dimension = session.since('1.16') ? login.dimension : -1
  session.write('server', 'respawn', { ...login, dimension, hashedSeed: 0n, gamemode: 0, previousGamemode: 0 })
  session.hasSky = false
}

/** @param {Session} session */
function stateIds (session) {
  if (session.since('1.13')) return Array.from({ length: session.data.blocksArray.at(-1).maxStateId + 1 }, (_, id) => id)
  const pairs = Object.keys(minecraftData.legacy.pc.blocks).map((key) => key.split(':').map(Number))
  return pairs.filter(([id]) => session.data.blocks[id]).map(([id, meta]) => id << 4 | meta)
}

/**
 * @param {Session} session
 * @param {() => number} state
 * @param {number[]} variety How many states each section has.
 */
function chunk (session, state, variety, groundUp = true) {
  const column = session.column()
  for (const [section, kinds] of variety.entries()) {
    const palette = Array.from({ length: kinds }, state)
    for (let n = 0; n < kinds * 3; n++) {
      const at = new Vec3(below(16), session.height.minY + section * 16 + below(16), below(16))
      column.setBlockStateId(at, palette[n % kinds])
      column.setBiome(at, below(Math.min(kinds, 8)))
    }
  }
  if (!session.since('1.9')) {
    const bitMap = variety.reduce((mask, kinds, section) => mask | (kinds > 0) << section, 0)
    return { groundUp, bitMap, chunkData: column.dump(bitMap, session.hasSky).subarray(0, groundUp ? undefined : -256) }
  }
  if (!session.since('1.14') && !session.hasSky) column.sections.filter(Boolean).forEach((section) => { section.skyLight = null })
  const heights = Array.from({ length: 37 }, () => [below(1000), below(1000)])
  const heightmaps = session.since('1.21.5')
    ? [{ type: session.since('1.21.6') ? 'motion_blocking' : 4, data: heights }]
    : { type: 'compound', name: '', value: { MOTION_BLOCKING: { type: 'longArray', value: heights } } }
  const rest = session.since('1.18')
    ? column.dumpLight()
    : { bitMap: column.getMask(), biomes: Array.from({ length: 1024 }, () => below(200)) }
  return { groundUp, ignoreOldData: true, heightmaps, chunkData: column.dump(), blockEntities: [], ...rest }
}

/**
 * The sections have from one state to hundreds, which takes in every kind of palette.
 *
 * @param {Session} session
 * @param {object} login
 */
function sendTerrain (session, login) {
  const ids = stateIds(session)
  const state = () => ids[below(ids.length)]
  const whole = () => chunk(session, state, [0, 2, 20, 40, 100, 200, 900])
  const send = (name, params) => session.write('server', name, params)
  send('map_chunk', { x: -3, z: 5, ...whole() })
  send('map_chunk', { x: 5, z: -3, ...whole() })
  const change = (y) => send('block_change', { location: { x: -47, y, z: 82 }, type: state() })
  change(session.height.minY + 2)
  if (!session.since('1.17')) {
    change(20)
    send('map_chunk', { x: -3, z: 5, ...chunk(session, state, [0, 9, 0, 9, 0, 0, 0, 0, 9], false) })
    change(50)
    change(130)
    send('map_chunk', { x: -3, z: 5, ...chunk(session, state, [0, 0, 0, 30], false) })
    send('map_chunk', { x: 9, z: 9, ...chunk(session, state, [5], false) })
  }
  const record = session.since('1.16.2')
    ? () => state() << 12 | below(4096)
    : () => ({ horizontalPos: below(256), y: below(256), blockId: state() })
  const chunkCoordinates = { x: -3, y: session.height.minY / 16 + 1, z: 5 }
  send('multi_block_change', { chunkCoordinates, chunkX: -3, chunkZ: 5, records: Array.from({ length: 50 }, record) })
  if (!session.since('1.20.3')) {
    const affectedBlockOffsets = Array.from({ length: 200 }, () => ({ x: below(9) - 4, y: below(9) - 4, z: below(9) - 4 }))
    send('explosion', { x: -40.5, y: 70.5, z: 88.5, radius: 4, affectedBlockOffsets, playerMotionX: 0, playerMotionY: 0, playerMotionZ: 0 })
  }
  if (session.since('1.9')) send('unload_chunk', { chunkX: 5, chunkZ: -3 })
  else send('map_chunk', { x: 5, z: -3, groundUp: true, bitMap: 0, chunkData: Buffer.alloc(0) })

  if (session.since('1.19')) return
  changeDimension(session, login)
  send('map_chunk', { x: 1, z: 1, ...whole() })
  if (session.since('1.9')) return
  const meta = [2, 3].map((x) => ({ x, z: 1, ...whole() }))
  send('map_chunk_bulk', { skyLightSent: false, meta, data: Buffer.concat(meta.map((part) => part.chunkData)) })
}

/** @param {Session} session */
function sendStances (session) {
  const condition = (name, holds) => `Condition(${name}, ${holds})`
  const move = { x: 1.5, y: 2, z: -3, yaw: 4, pitch: 5, onGround: true, flags: { onGround: true, hasHorizontalCollision: true } }
  session.write('client', 'position_look', move,
    'Moved { to: Some(Position { x: 1.5, y: 2.0, z: -3.0 }), angles: Some([4.0, 5.0]), on_ground: true }')
  const speeds = { flyingSpeed: 0, walkingSpeed: 0 }
  session.write('server', 'abilities', { flags: 4, ...speeds }, 'Abilities { is_flying: false, may_fly: true }')
  session.write('client', 'abilities', { flags: 2, ...speeds }, condition('Flying', true))
  const act = (actionId, event) => session.write('client', 'entity_action', { entityId: 7, actionId, jumpBoost: 0 }, event)
  for (const shift of [true, false]) {
    const event = condition('Sneaking', shift)
    if (session.since('1.21.6')) session.write('client', 'player_input', { inputs: { shift, jump: true } }, event)
    else act(shift ? 'start_sneaking' : 'stop_sneaking', event)
  }
  if (session.since('1.9')) {
    act('start_fall_flying', condition('Gliding', true))
    const flags = { key: 0, type: session.since('1.19.4') ? 'byte' : 0, value: 8 }
    session.write('server', 'entity_metadata', { entityId: 7, metadata: [flags] }, condition('Gliding', false))
  }
  for (const name of ['FireResistance', 'SlowFalling', 'Levitation'].filter((effect) => session.data.effectsByName[effect])) {
    const effect = { entityId: 7, effectId: session.data.effectsByName[name].id, amplifier: 0, duration: 9, hideParticles: 0, flags: 0 }
    session.write('server', 'entity_effect', effect, condition(name, true))
    session.write('server', 'remove_entity_effect', effect, condition(name, false))
  }
  const seat = (isOn) => session.since('1.9')
    ? session.write('server', 'set_passengers', { entityId: 9, passengers: isOn ? [8, 7] : [8] }, condition('Riding', isOn))
    : session.write('server', 'attach_entity', { entityId: 7, vehicleId: isOn ? 9 : -1, leash: false }, condition('Riding', isOn))
  for (const isOn of [true, false, true]) seat(isOn)
  const removal = session.version === '1.17' ? 'destroy_entity' : 'entity_destroy'
  session.write('server', removal, { entityId: 9, entityIds: [3, 9] }, condition('Riding', false))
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
CAPTURED_RELEASES.forEach(vanillaSession)
for (const version of RELEASES) {
  const session = new Session(version)
  sendTerrain(session, join(session))
  sendStances(session)
  session.save(session.data.version.version)
  if (['1.13.2', '1.16.5', '1.18.2', '1.19.2', '1.20.1', '1.21.5', '26.1'].includes(version)) saveStates(session)
}
