//! Hashing and checking passwords, with argon2id.

use anyhow::anyhow;
use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash};
use unicode_normalization::UnicodeNormalization;

use super::{Denial, LEAST_PASSWORD, Result, Site};

impl Site {
    pub(super) async fn hash_password(&self, password: &str) -> Result<String> {
        if password.chars().count() < LEAST_PASSWORD {
            return Err(Denial::PasswordTooShort.into());
        }
        let password = normalised(password);
        let hash = self.queue.run(move || Argon2::default().hash_password(password.as_bytes())).await?;
        Ok(hash.map_err(|error| anyhow!("cannot hash a password: {error}"))?.to_string())
    }

    /// Takes as long with no hash as with one, so that timing does not tell which names exist.
    pub(super) async fn password_matches(&self, password: &str, hash: Option<String>) -> Result<bool> {
        let password = normalised(password);
        let check = move || match hash.and_then(|hash| PasswordHash::new(&hash).ok()) {
            Some(hash) => Argon2::default().verify_password(password.as_bytes(), &hash).is_ok(),
            None => {
                std::hint::black_box(Argon2::default().hash_password(password.as_bytes())).ok();
                false
            }
        };
        self.queue.run(check).await
    }
}

/// Keyboards differ in how they compose a letter such as `й`.
fn normalised(password: &str) -> String {
    password.nfkc().collect()
}
