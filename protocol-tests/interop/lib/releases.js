import minecraftData from 'minecraft-data'

/**
 * One release for each protocol before 1.20 that minecraft-data knows, which is all but 108 and 485.
 */
export const OLD_RELEASES = [
  '1.8.8', '1.9', '1.9.2', '1.9.4', '1.10.2', '1.11', '1.11.2', '1.12', '1.12.1', '1.12.2',
  '1.13', '1.13.1', '1.13.2', '1.14', '1.14.1', '1.14.3', '1.14.4', '1.15', '1.15.1', '1.15.2',
  '1.16', '1.16.1', '1.16.2', '1.16.3', '1.16.5', '1.17', '1.17.1', '1.18.1', '1.18.2',
  '1.19', '1.19.2', '1.19.3', '1.19.4'
]

/**
 * One release for each later protocol that it knows. minecraft-data resolves 1.21.2 and 1.21.7
 * to the wrong protocol, so their later twins stand in.
 */
export const ASSISTED_RELEASES = [
  '1.20.1', '1.20.2', '1.20.4', '1.20.6', '1.21.1', '1.21.3', '1.21.4',
  '1.21.5', '1.21.6', '1.21.8', '1.21.9', '1.21.11', '26.1'
]

/**
 * @param {string} release
 * @returns {number}
 */
export function protocolOf (release) {
  return minecraftData(release).version.version
}

/**
 * @param {string} release
 * @param {string} first
 * @returns {boolean} Whether `release` speaks the protocol of `first` or a later one.
 */
export function since (release, first) {
  return protocolOf(release) >= protocolOf(first)
}
