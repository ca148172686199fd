//! Starts tasks through one copy of Tokio's task code, which is otherwise compiled for each type of
//! task. Boxing them costs an allocation, and shortens the build.

use std::any::Any;

use futures_util::FutureExt;
use tokio::task::{JoinError, JoinHandle};

type Output = Box<dyn Any + Send>;

/// Runs `task` in the background.
pub fn spawn(task: impl Future<Output = ()> + Send + 'static) -> JoinHandle<()> {
    tokio::spawn(task.boxed())
}

/// Starts `job` at once on a thread that may block, and goes on with it if the future is dropped.
/// The error is the job's panic, or the runtime's shutdown.
pub fn spawn_blocking<T: Send + 'static, F: FnOnce() -> T + Send + 'static>(
    job: F,
) -> impl Future<Output = Result<T, JoinError>> + use<T, F> {
    let job: Box<dyn FnOnce() -> Output + Send> = Box::new(|| Box::new(job()));
    let task = tokio::task::spawn_blocking(job);
    async { Ok(*task.await?.downcast().expect("the job boxed a T")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_blocking_job_gives_its_output_or_its_panic() {
        assert_eq!(spawn_blocking(|| "done").await.unwrap(), "done");
        let boxed = spawn_blocking(|| -> Output { Box::new(7_u8) }).await.unwrap();
        assert_eq!(boxed.downcast_ref(), Some(&7_u8));
        assert!(spawn_blocking(|| -> u8 { panic!("a bug") }).await.unwrap_err().is_panic());
    }

    #[tokio::test]
    async fn a_blocking_job_runs_though_nobody_waits_for_it() {
        let (sender, receiver) = tokio::sync::oneshot::channel();
        drop(spawn_blocking(|| sender.send(7)));
        assert_eq!(receiver.await, Ok(7));
    }
}
