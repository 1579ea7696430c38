//! A mutex for both builds: the browser's has no `std`, and a single thread.

#[cfg(all(feature = "wasm", target_arch = "wasm32"))]
pub(crate) use spin::mutex::SpinMutex as Mutex;

#[cfg(not(all(feature = "wasm", target_arch = "wasm32")))]
pub(crate) use with_std::Mutex;

#[cfg(not(all(feature = "wasm", target_arch = "wasm32")))]
mod with_std {
    use std::sync::{self, MutexGuard, PoisonError};

    pub struct Mutex<T>(sync::Mutex<T>);

    impl<T> Mutex<T> {
        pub const fn new(value: T) -> Self {
            Self(sync::Mutex::new(value))
        }

        pub fn lock(&self) -> MutexGuard<'_, T> {
            self.0.lock().unwrap_or_else(PoisonError::into_inner)
        }
    }
}
