use sha2::{Digest, Sha256};

use super::{Artifact, ArtifactRole};
use crate::{
    ArtifactId, ArtifactName, Code, EventContent, Log, Refusal, Run,
    limits::{ARTIFACTS_OF_RUN, NAME_BYTES},
};

/// What a worker says of the bytes that it is about to send.
pub struct UploadRequest {
    pub name: String,
    pub role: Option<String>,
    pub media_type: String,
    pub size: Option<u64>,
    pub sha256: Option<String>,
}

/// Measures bytes as they pass, and holds none of them.
pub struct Upload {
    request: UploadRequest,
    name: ArtifactName,
    role: ArtifactRole,
    limit: u64,
    size: u64,
    hash: Sha256,
}

/// An upload that arrived whole.
#[derive(Clone)]
pub struct NewArtifact {
    pub name: ArtifactName,
    pub role: ArtifactRole,
    pub media_type: String,
    pub size: u64,
    pub sha256: String,
}

impl UploadRequest {
    pub fn check(self, limit: u64) -> Result<Upload, Refusal> {
        let role = self.role.as_deref().map_or(Ok(ArtifactRole::default()), str::parse);
        let role = role.map_err(|_| {
            Refusal::invalid("a role is target, output, render, frame, log or other")
        })?;
        if self.media_type.len() > NAME_BYTES {
            return Err(Refusal::over_limit(format!(
                "a media type is longer than {NAME_BYTES} bytes"
            )));
        }
        check_size(self.size.unwrap_or(0), limit)?;
        Ok(Upload {
            name: self.name.parse()?,
            role,
            limit,
            size: 0,
            hash: Sha256::new(),
            request: self,
        })
    }
}

fn check_size(size: u64, limit: u64) -> Result<(), Refusal> {
    let over = || Refusal::over_limit(format!("an artifact has at most {limit} bytes"));
    (size <= limit).then_some(()).ok_or_else(over)
}

impl Upload {
    pub fn push(&mut self, bytes: &[u8]) -> Result<(), Refusal> {
        self.size += bytes.len() as u64;
        self.hash.update(bytes);
        check_size(self.size, self.limit)
    }

    pub fn truncated(&self) -> Refusal {
        Refusal::new(
            Code::UploadTruncated,
            format!("the upload broke off after {} bytes", self.size),
        )
    }

    pub fn finish(self) -> Result<NewArtifact, Refusal> {
        let Self { request, name, role, size, hash, .. } = self;
        let sha256 = hex::encode(hash.finalize());
        if request.sha256.is_some_and(|declared| !declared.eq_ignore_ascii_case(&sha256)) {
            return Err(Refusal::new(
                Code::DigestMismatch,
                "the bytes do not have the sha256 that was declared",
            ));
        }
        Ok(NewArtifact { name, role, media_type: request.media_type, size, sha256 })
    }
}

impl NewArtifact {
    /// A name is its upload's key: the same file again succeeds, and another is refused.
    pub fn repeats(&self, first: &Artifact) -> Result<(), Refusal> {
        let is_same = (self.role, &self.media_type, &self.sha256)
            == (first.role, &first.media_type, &first.sha256);
        let taken =
            || Refusal::new(Code::KeyReused, "the run already has another artifact of that name");
        is_same.then_some(()).ok_or_else(taken)
    }
}

impl Log {
    /// Answers with the number of a run's next artifact. `held` is how many it has.
    pub fn attach(&mut self, run: &Run, artifact: ArtifactId, held: i32) -> Result<i32, Refusal> {
        run.check_output()?;
        if held >= ARTIFACTS_OF_RUN {
            return Err(Refusal::over_limit(format!(
                "a run has at most {ARTIFACTS_OF_RUN} artifacts"
            )));
        }
        self.record_for(&run.scope, EventContent::ArtifactStored { artifact });
        Ok(held + 1)
    }
}
