import minecraftData from 'minecraft-data'
import chunkLoader from 'prismarine-chunk'
import nbt from 'prismarine-nbt'
import { Vec3 } from 'vec3'
import { since } from './releases.js'

/**
 * The nine overworld chunks around the origin, empty but for one layer of stone.
 *
 * @param {string} release
 * @param {number} y The layer's height.
 * @returns {import('./packets.js').Outgoing[]}
 */
export function stoneFloor (release, y) {
  const Chunk = chunkLoader(release)
  const column = new Chunk({ minY: -64, worldHeight: 384 })
  const stone = minecraftData(release).blocksByName.stone.defaultState
  for (let x = 0; x < 16; x++) {
    for (let z = 0; z < 16; z++) column.setBlockStateId(new Vec3(x, y, z), stone)
  }

  const fields = chunkFields(release, column)
  return [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((z) => ['map_chunk', { ...fields, x, z }]))
}

/**
 * The chunk at the origin, empty but for one block of a Nether portal.
 *
 * @param {string} release
 * @param {string} dimension
 * @param {import('./packets.js').Point} point
 * @returns {import('./packets.js').Outgoing}
 */
export function portalChunk (release, dimension, { x, y, z }) {
  const Chunk = chunkLoader(release)
  const isOverworld = dimension === 'minecraft:overworld'
  const column = new Chunk(isOverworld ? { minY: -64, worldHeight: 384 } : { minY: 0, worldHeight: 256 })
  column.setBlockStateId(new Vec3(x, y, z), minecraftData(release).blocksByName.nether_portal.defaultState)
  return ['map_chunk', { ...chunkFields(release, column), x: 0, z: 0 }]
}

function chunkFields (release, column) {
  return {
    heightmaps: since(release, '1.21.5') ? [] : nbt.comp({}),
    chunkData: column.dump(),
    blockEntities: [],
    skyLightMask: [],
    blockLightMask: [],
    emptySkyLightMask: [],
    emptyBlockLightMask: [],
    skyLight: [],
    blockLight: []
  }
}
