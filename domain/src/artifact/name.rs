use std::{fmt, str::FromStr, sync::Arc};

use crate::{Refusal, limits::ARTIFACT_NAME_BYTES};

/// A byte of a file's name that is not UTF-8 becomes this code point plus the byte. They are the
/// last block but one of the private use area.
const ESCAPES: u32 = 0x10_FE00;

/// A label for people. Any path that is legal on disk can be one, and the server never uses it as
/// a path.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ArtifactName(Arc<str>);

impl ArtifactName {
    /// A name that was checked before it was stored.
    pub fn stored(name: String) -> Self {
        Self(name.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Spells a path as text, in a way that [`Self::path_of`] reverses.
    pub fn spell(path: &[u8]) -> String {
        let escape = |byte: &u8| char::from_u32(ESCAPES + u32::from(*byte));
        let mut name = String::new();
        for chunk in path.utf8_chunks() {
            for character in chunk.valid().chars() {
                match escaped_byte(character) {
                    Some(_) => {
                        name.extend(character.to_string().as_bytes().iter().flat_map(escape))
                    }
                    None => name.push(character),
                }
            }
            name.extend(chunk.invalid().iter().flat_map(escape));
        }
        name
    }

    pub fn path_of(name: &str) -> Vec<u8> {
        let bytes =
            |it: char| escaped_byte(it).map_or_else(|| it.to_string().into(), |it| vec![it]);
        name.chars().flat_map(bytes).collect()
    }
}

fn escaped_byte(character: char) -> Option<u8> {
    u8::try_from(u32::from(character).checked_sub(ESCAPES)?).ok().filter(|byte| !byte.is_ascii())
}

impl FromStr for ArtifactName {
    type Err = Refusal;

    fn from_str(name: &str) -> Result<Self, Refusal> {
        if name.len() > ARTIFACT_NAME_BYTES {
            let message = format!("an artifact's name is longer than {ARTIFACT_NAME_BYTES} bytes");
            return Err(Refusal::over_limit(message));
        }
        if name.is_empty() || name.contains('\0') {
            return Err(Refusal::invalid("an artifact's name must not be empty, or hold NUL"));
        }
        Ok(Self(name.into()))
    }
}

impl fmt::Display for ArtifactName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn a_name_in_utf8_is_spelled_as_it_is() {
        for name in ["रिपोर्ट.txt", " a\nb ", "*", "100%"] {
            assert_eq!(ArtifactName::spell(name.as_bytes()), name);
            assert!(name.parse::<ArtifactName>().is_ok());
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(12), ..Default::default() })]

        #[test]
        fn any_path_comes_back_as_it_was(
            bytes in prop::collection::vec(any::<u8>(), 0..8),
            text in "[a\u{10FE2F}\u{10FE80}\u{10FEFF}é]{0,4}",
        ) {
            let path = [&bytes, text.as_bytes(), &bytes].concat();
            prop_assert_eq!(ArtifactName::path_of(&ArtifactName::spell(&path)), path);
        }
    }
}
