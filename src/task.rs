//! Starts long-lived tasks, such as listeners and the store's worker.

use futures_util::FutureExt;

/// Runs `task` in the background. It is boxed so that all such tasks share one copy of Tokio's task
/// code, which is otherwise compiled for each.
pub fn spawn(task: impl Future<Output = ()> + Send + 'static) {
    tokio::spawn(task.boxed());
}
