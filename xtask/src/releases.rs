//! One release for each protocol, oldest first.

/// Where a release's facts come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// The npm package `minecraft-data`, under the release's name.
    Npm,
    /// The npm package lacks it, and it has the ids and layouts of this neighbour.
    Like(&'static str),
    /// The crate `minecraft_data`.
    Crate,
}

#[derive(Clone, Copy)]
pub struct Release {
    pub protocol: i32,
    pub name: &'static str,
    pub origin: Origin,
}

/// minecraft-data files 1.19.1, 1.21.2 and 1.21.7 under the wrong protocol, so their successors
/// stand for them.
#[rustfmt::skip]
const PROTOCOLS: &[(i32, &str)] = &[
    (47, "1.8"), (107, "1.9"), (108, "1.9.1"), (109, "1.9.2"), (110, "1.9.4"), (210, "1.10.2"),
    (315, "1.11"), (316, "1.11.2"), (335, "1.12"), (338, "1.12.1"), (340, "1.12.2"),
    (393, "1.13"), (401, "1.13.1"), (404, "1.13.2"), (477, "1.14"), (480, "1.14.1"),
    (485, "1.14.2"), (490, "1.14.3"), (498, "1.14.4"), (573, "1.15"), (575, "1.15.1"),
    (578, "1.15.2"), (735, "1.16"), (736, "1.16.1"), (751, "1.16.2"), (753, "1.16.3"),
    (754, "1.16.5"), (755, "1.17"), (756, "1.17.1"), (757, "1.18.1"), (758, "1.18.2"),
    (759, "1.19"), (760, "1.19.2"), (761, "1.19.3"), (762, "1.19.4"), (763, "1.20.1"),
    (764, "1.20.2"), (765, "1.20.4"), (766, "1.20.6"), (767, "1.21.1"), (768, "1.21.3"),
    (769, "1.21.4"), (770, "1.21.5"), (771, "1.21.6"), (772, "1.21.8"), (773, "1.21.9"),
    (774, "1.21.11"), (775, "26.1"), (776, "26.2"), (777, "26.3"),
];

pub fn all() -> impl Iterator<Item = Release> {
    PROTOCOLS.iter().map(|&(protocol, name)| {
        let origin = match protocol {
            // BungeeCord and ViaVersion treat each of these pairs alike.
            108 => Origin::Like("1.9.2"),
            485 => Origin::Like("1.14.1"),
            776.. => Origin::Crate,
            _ => Origin::Npm,
        };
        Release { protocol, name, origin }
    })
}

pub fn named(name: &str) -> Option<Release> {
    all().find(|release| release.name == name)
}

/// The names of the releases whose protocols are in a range.
pub fn names(protocols: impl std::ops::RangeBounds<i32>) -> Vec<&'static str> {
    all().filter(|release| protocols.contains(&release.protocol)).map(|it| it.name).collect()
}
