use std::sync::Mutex;

use axum::response::IntoResponse;
use futures_util::future::join_all;

use super::*;

fn client(number: u8) -> Client {
    Client::at([192, 0, 2, number].into())
}

fn one_core(for_one_client: usize) -> Arc<Searches> {
    Arc::new(Searches::new(1, Room { for_one_client, in_all: 2 * for_one_client }))
}

/// Begins a search that runs until it is stopped. Gives its client's task, and then how long it ran.
async fn occupy(
    searches: &Arc<Searches>,
    work: Work,
) -> (tokio::task::JoinHandle<Result<(), Failure>>, oneshot::Receiver<Duration>) {
    let ((started, has_started), (stopped, has_stopped)) = (oneshot::channel(), oneshot::channel());
    let endless = move |host: &mut dyn Host| {
        let since = Instant::now();
        started.send(()).unwrap();
        while !host.should_stop() {
            std::thread::sleep(Duration::from_millis(1));
        }
        _ = stopped.send(since.elapsed());
    };
    let searches = searches.clone();
    let task = tokio::spawn(async move { searches.run(work, client(0), endless).await });
    has_started.await.unwrap();
    (task, has_stopped)
}

#[tokio::test]
async fn a_full_queue_says_busy_and_an_abandoned_search_frees_its_worker() {
    let searches = one_core(0);
    let (task, has_stopped) = occupy(&searches, Work::Play).await;
    let refused = searches.run(Work::Play, client(1), |_| ()).await.unwrap_err();
    assert_eq!(refused.into_response().status(), StatusCode::SERVICE_UNAVAILABLE);

    task.abort();
    assert!(has_stopped.await.unwrap() < THINKING_LIMIT, "it ran on until the limit");
    while searches.run(Work::Play, client(1), |_| ()).await.is_err() {
        tokio::task::yield_now().await;
    }
}

#[tokio::test]
async fn play_neither_waits_for_long_work_nor_is_refused_for_it() {
    let searches = one_core(0);
    let long = [occupy(&searches, Work::Analysis(u32::MAX)).await, occupy(&searches, Work::SlowPlay).await];
    for work in [Work::Play, Work::Chore] {
        assert_eq!(searches.run(work, client(0), |_| 7).await.unwrap(), 7);
    }
    long.into_iter().for_each(|(task, _)| task.abort());
}

#[test]
fn long_work_pauses_only_while_short_work_lacks_a_core() {
    let pauses = |awake: usize, short: usize| {
        let load = Load { cores: 2, awake: awake.into(), short: short.into() };
        let has_paused = load.give_way() >= PAUSE;
        assert_eq!(load.awake.into_inner(), awake);
        has_paused
    };
    assert_eq!([pauses(2, 1), pauses(1, 2), pauses(1, 1), pauses(4, 0)], [true, true, false, false]);
}

#[tokio::test]
async fn an_analysis_is_cut_short_for_one_that_waits() {
    let searches = one_core(1);
    let (_task, has_stopped) = occupy(&searches, Work::Analysis(u32::MAX)).await;
    searches.run(Work::Review(1), client(0), |_| ()).await.unwrap();
    assert!((SURE_TIME / 2..SPARE_TIME).contains(&has_stopped.await.unwrap()));
}

#[tokio::test]
async fn clients_take_turns_with_their_smallest_first_and_none_fills_the_queue() {
    let (searches, order) = (one_core(3), Arc::new(Mutex::new(Vec::new())));
    let (task, _) = occupy(&searches, Work::Review(1)).await;
    let jobs = [(1, 2_000_000), (1, 1_000_000), (1, 1), (1, 2), (2, 1_500_000)];
    let asked = jobs.map(|job| {
        let order = order.clone();
        searches.run(Work::Review(job.1), client(job.0), move |_| order.lock().unwrap().push(job))
    });
    let (answers, ()) = tokio::join!(biased; join_all(asked), async { task.abort() });
    assert_eq!(answers.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, true, true, false, true]);
    assert_eq!(*order.lock().unwrap(), [(1, 1), (2, 1_500_000), (1, 1_000_000), (1, 2_000_000)]);
}
