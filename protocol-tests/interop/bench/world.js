// The captured terrain that the warnings benchmark runs over, with blocks changed for one run.
const fs = require('node:fs')
const path = require('node:path')
const { createDeserializer } = require('minecraft-protocol')
const { Vec3 } = require('vec3')

const VERSION = '1.20.1'
const data = require('minecraft-data')(VERSION)
const Block = require('prismarine-block')(VERSION)
const Chunk = require('prismarine-chunk')(VERSION)

const CAPTURES = path.join(
  path.dirname(require.resolve('minecraft-packets/package.json')),
  `minecraft-packets/data/pc/${VERSION}/from-server/map_chunk`
)
const deserializer = createDeserializer({ state: 'play', isServer: false, version: VERSION })

/** Five chunks of wooded hillside in a row, from a vanilla server. */
const chunks = fs.readdirSync(CAPTURES).filter((file) => file.endsWith('.raw')).sort().map((file) => {
  const { x, z, chunkData } = deserializer.parsePacketBuffer(fs.readFileSync(path.join(CAPTURES, file))).data.params
  const column = new Chunk()
  column.load(chunkData)
  return { x, z, column }
})

const blocks = []
/** @param {number} state */
const blockOf = (state) => (blocks[state] ??= Block.fromStateId(state, 0))

class World {
  /** @type {Map<string, [number, number, number, number]>} */
  edits = new Map()

  /**
   * @param {Vec3} point
   * @returns {object | null} A prismarine-block without a position, or null outside the capture.
   */
  at (point) {
    const { x, y, z } = point.floored()
    const chunk = chunks.find((other) => other.x === x >> 4 && other.z === z >> 4)
    if (!chunk) return null
    const edit = this.edits.size > 0 && this.edits.get(`${x},${y},${z}`)
    return blockOf(edit ? edit[3] : chunk.column.getBlockStateId({ x: x & 15, y, z: z & 15 }))
  }

  /**
   * For prismarine-physics.
   *
   * @param {Vec3} point
   */
  getBlock (point) {
    const block = this.at(point)
    if (!block) return null
    const { type, shapes, metadata, isWaterlogged, boundingBox } = block
    return { type, shapes, metadata, isWaterlogged, boundingBox, position: point.floored() }
  }

  /**
   * Fills a square of side `2 * radius + 1`, from `low` to `high` blocks above its centre.
   *
   * @param {Vec3} centre
   * @param {number} radius
   * @param {[number, number]} heights
   * @param {string} name
   * @param {(dx: number, dz: number) => object} [properties]
   */
  fill (centre, radius, [low, high], name, properties) {
    const { id, defaultState } = data.blocksByName[name]
    for (let dx = -radius; dx <= radius; dx++) {
      for (let dz = -radius; dz <= radius; dz++) {
        const state = properties ? Block.fromProperties(id, properties(dx, dz), 0).stateId : defaultState
        for (let dy = low; dy <= high; dy++) {
          const { x, y, z } = centre.offset(dx, dy, dz)
          this.edits.set(`${x},${y},${z}`, [x, y, z, state])
        }
      }
    }
  }

  /**
   * Whether no collision shape lies on the line, sampled every 0.02 blocks.
   *
   * @param {Vec3} from
   * @param {Vec3} to
   */
  isClear (from, to) {
    const samples = Math.ceil(from.distanceTo(to) / 0.02)
    for (let n = 0; n < samples; n++) {
      const point = from.plus(to.minus(from).scaled(n / samples))
      const inside = point.minus(point.floored()).toArray()
      const holds = (box) => inside.every((axis, index) => axis >= box[index] && axis <= box[index + 3])
      if (this.at(point)?.shapes.some(holds) ?? true) return false
    }
    return true
  }

  /**
   * The places to stand in a column, from the top down. Treetops are left out.
   *
   * @param {number} x
   * @param {number} z
   */
  floors (x, z) {
    const floors = []
    for (let y = 140; y > -60; y--) {
      const [floor, feet, head] = [-1, 0, 1].map((dy) => this.at(new Vec3(x, y + dy, z)))
      const isFree = [feet, head].every((block) => block.shapes.length === 0 && !/water|lava/.test(block.name))
      if (isFree && floor.shapes.length > 0 && !/leaves|mushroom/.test(floor.name)) floors.push(y)
    }
    return floors
  }
}

/** The sections in the bit packing that the server sent, each word as its low and high half. */
function packedChunks () {
  return chunks.map(({ x, z, column }) => ({
    x,
    z,
    sections: column.sections.map(({ data: container }) => container.data
      ? { bits: container.data.bitsPerValue, palette: container.palette, halves: [...container.data.data] }
      : { bits: 0, palette: [container.value], halves: [] })
  }))
}

module.exports = { World, chunks, data, packedChunks }
