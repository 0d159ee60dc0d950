use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use hmac::{Hmac, KeyInit, Mac};
use serde::Serialize;
use serde_json::Value;
use sha2::Sha256;

/// The installation's own secret, shared by its replicas. It signs leases and keys digests.
#[derive(Clone)]
pub struct Secret(Hmac<Sha256>);

/// Tells whether two inputs were equal, and nothing else about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digest(pub [u8; 16]);

impl Secret {
    pub fn new(bytes: &[u8]) -> Self {
        Self(Hmac::new_from_slice(bytes).expect("HMAC takes a key of any length"))
    }

    /// Digests are stored, so they must outlive upgrades. The order of fields does not count,
    /// and neither do absent ones, which leaves room for new optional inputs.
    pub fn digest(&self, purpose: &str, input: &impl Serialize) -> Digest {
        let mut input = serde_json::to_value(input).expect("inputs are plain data");
        input.sort_all_objects();
        if let Value::Object(fields) = &mut input {
            fields.retain(|_, value| !value.is_null());
        }
        self.sign(purpose, input.to_string().as_bytes())
    }

    /// Signed bytes, as text that fits a URL or a header.
    pub(crate) fn sign_text(&self, purpose: &str, body: &[u8]) -> String {
        BASE64.encode([&self.sign(purpose, body).0[..], body].concat())
    }

    /// The bytes, if their signature holds. It is compared in constant time.
    pub(crate) fn verify_text(&self, purpose: &str, text: &str) -> Option<Vec<u8>> {
        let bytes = BASE64.decode(text).ok()?;
        let (signature, body) = bytes.split_first_chunk::<16>()?;
        self.mac(purpose, body).verify_truncated_left(signature).ok().map(|()| body.to_vec())
    }

    fn sign(&self, purpose: &str, bytes: &[u8]) -> Digest {
        let tag = self.mac(purpose, bytes).finalize().into_bytes();
        Digest(std::array::from_fn(|index| tag[index]))
    }

    fn mac(&self, purpose: &str, bytes: &[u8]) -> Hmac<Sha256> {
        self.0.clone().chain_update(purpose).chain_update([0]).chain_update(bytes)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_digest_is_an_hmac_of_the_purpose_and_the_sorted_input() {
        let digest = Secret::new(b"secret").digest("test", &json!({"b": 1, "a": "x", "c": null}));
        assert_eq!(hex::encode(digest.0), "c5e76a15bba8ef937a724728b98335c7");
    }

    #[test]
    fn nested_nulls_purposes_and_secrets_all_count() {
        let secret = Secret::new(b"secret");
        let digest = secret.digest("one", &json!({"input": {}}));
        assert_ne!(digest, secret.digest("one", &json!({"input": {"a": null}})));
        assert_ne!(digest, secret.digest("two", &json!({"input": {}})));
        assert_ne!(digest, Secret::new(b"other").digest("one", &json!({"input": {}})));
    }
}
