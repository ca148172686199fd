use protocol_tests::database::Session;

use super::*;

/// Whether the player's UUID is anywhere in the store's files. Another program reads them, since
/// closing a file in this one would release SQLite's locks on it.
fn files_hold(site: &Site, player: Uuid) -> bool {
    let mut grep = std::process::Command::new("grep");
    grep.args(["-rqa", &player.to_string()]).arg(site.folder.path()).status().unwrap().success()
}

async fn until_erased(site: &Site) {
    let erased = async {
        while files_hold(site, PLAYER) {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        Ok(())
    };
    protocol_tests::patiently("the bytes to go", erased).await.unwrap();
    assert!(files_hold(site, OTHER));
}

/// Erases `PLAYER` while the session that it returns is reading.
async fn erase_under_a_reader(site: &Site, store: &Store) -> Session {
    fill(store, PLAYER).await;
    fill(store, OTHER).await;
    let mut reader = site.session().await;
    reader.run("BEGIN; SELECT count(*) FROM places").await.unwrap();
    assert_eq!(store.write(PLAYER, Write::Erase).await, Ok(Saved));
    assert_eq!(store.load(PLAYER).await.unwrap(), Profile::default());
    assert!(files_hold(site, PLAYER));
    reader
}

#[tokio::test]
async fn erasing_leaves_no_trace_in_the_files() {
    let site = Site::new(Kind::Sqlite).await;
    let store = site.open().await;
    fill(&store, PLAYER).await;
    fill(&store, OTHER).await;
    assert_eq!(store.write(PLAYER, Write::Erase).await, Ok(Saved));
    assert!(files_hold(&site, OTHER) && !files_hold(&site, PLAYER));
}

#[tokio::test]
async fn erased_bytes_go_once_a_reader_lets_go() {
    let site = Site::new(Kind::Sqlite).await;
    let store = site.open().await;
    let mut reader = erase_under_a_reader(&site, &store).await;
    reader.run("COMMIT").await.unwrap();
    until_erased(&site).await;
}

#[tokio::test]
async fn erased_bytes_go_even_if_the_reader_outlasts_a_restart() {
    let site = Site::new(Kind::Sqlite).await;
    let store = site.open().await;
    let mut reader = erase_under_a_reader(&site, &store).await;
    store.close().await;
    let _restarted = site.open().await;
    reader.run("COMMIT").await.unwrap();
    until_erased(&site).await;
}

#[cfg(unix)]
#[tokio::test]
async fn nothing_is_called_saved_into_a_file_that_was_deleted() {
    let site = Site::new(Kind::Sqlite).await;
    let store = site.open().await;
    std::fs::remove_file(site.file()).unwrap();
    assert_eq!(store.write(PLAYER, saving("Farm")).await, Ok(Failed));
    assert!(store.try_write().await.unwrap_err().to_string().contains("moved or deleted"));
}

#[tokio::test]
async fn a_file_that_is_not_ours_to_change_is_refused_untouched() {
    for (sql, cause) in [
        (&*format!("{}; PRAGMA user_version = 99", SQLITE_FIXTURES[3]), "a newer panda-proxy"),
        ("PRAGMA application_id = 0x504e4441; PRAGMA user_version = 99", "a newer panda-proxy"),
        ("CREATE TABLE accounts (name)", "another program's"),
        ("", "not a database"),
    ] {
        let site = Site::new(Kind::Sqlite).await;
        match sql {
            "" => std::fs::write(site.file(), "proxy:\n".repeat(99)).unwrap(),
            _ => site.run(sql).await,
        }
        let before = std::fs::read(site.file()).unwrap();
        let error = site.refusal().await;
        assert!(error.contains("storage.url") && error.contains(cause), "{error}");
        assert_eq!(std::fs::read(site.file()).unwrap(), before);
    }
}

#[tokio::test]
async fn a_file_that_is_locked_at_start_is_migrated_later() {
    let site = Site::new(Kind::Sqlite).await;
    site.run(SQLITE_FIXTURES[0]).await;
    let mut session = site.session().await;
    session.lock().await.unwrap();
    let store = site.open().await;
    assert!(store.ping().await.unwrap_err().to_string().contains("locked"));
    session.close().await.unwrap();
    assert_fixture(&store, 1).await;
}

#[tokio::test]
async fn a_file_is_copied_aside_before_it_is_migrated() {
    let site = Site::new(Kind::Sqlite).await;
    site.run(SQLITE_FIXTURES[0]).await;
    let backup = site.file().with_extension("db.schema-1.bak");
    site.open().await.close().await;
    let bytes = std::fs::read(&backup).unwrap();
    // The header holds `user_version` here.
    assert_eq!(bytes[60..64], 1u32.to_be_bytes());
    site.open().await.close().await;
    assert_eq!(std::fs::read(&backup).unwrap(), bytes);

    std::fs::rename(&backup, site.file()).unwrap();
    assert_fixture(&site.open().await, 1).await;
}

#[tokio::test]
async fn erasing_reaches_the_copy() {
    let site = Site::new(Kind::Sqlite).await;
    site.run(SQLITE_FIXTURES[0]).await;
    let store = site.open().await;
    assert!(files_hold(&site, PLAYER));
    assert_eq!(store.write(PLAYER, Write::Erase).await, Ok(Saved));
    assert!(site.file().with_extension("db.schema-1.bak").exists() && !files_hold(&site, PLAYER));
}

#[tokio::test]
async fn a_file_that_answers_reads_but_takes_no_write_fails_the_trial() {
    let site = Site::new(Kind::Sqlite).await;
    let store = site.open().await;
    store.try_write().await.unwrap();
    let mut session = site.session().await;
    session.lock().await.unwrap();
    store.ping().await.unwrap();
    assert!(store.try_write().await.unwrap_err().to_string().contains("locked"));
}

#[tokio::test]
async fn a_full_file_fails_the_write_and_takes_the_next_once_there_is_room() {
    let site = Site::new(Kind::Sqlite).await;
    let mut database = Database::new(&site.storage).unwrap();
    let owner = tables::Owner { player: PLAYER, server_id: "default" };
    let schema = Schema::latest().await.unwrap();
    let write = tables::write(&schema, owner, &saving(&"x".repeat(9000))).unwrap();
    let write: Vec<_> = write.iter().collect();
    for (pages, expected) in [(1, Err("database or disk is full".into())), (999, Ok(()))] {
        let limit = format!("PRAGMA max_page_count = {pages}");
        database.connect().await.unwrap().script(&limit).await.unwrap();
        let result = database.transact(database::Access::Write, &write).await;
        assert!(result.as_ref().err().is_none_or(database::is_outage));
        assert_eq!(result.map(drop).map_err(|error| describe(error).to_string()), expected);
    }
}
