use super::*;
use crate::assistant::sim::START;
use crate::game::{CommandTree, Node, NodeKind, ServerLine};
use crate::text::Phrase;

const ALLOW: &str = "panda: {command_awareness: {allow_execution: true, blocked_commands: [fly], \
    allowed_commands: [/Spawn, home, warp shop, msg, op, rl, fly, soar, boss, 'minecraft:help']}}\n";

fn asked() -> Game {
    let mut game = Game::new(&format!("{MODEL}{ALLOW}"));
    game.say("get me out");
    game
}

fn offered(commands: &[&str]) -> Game {
    let mut game = asked();
    commands.iter().for_each(|command| drop(game.call(propose(command))));
    assert_has!(game.end_turn(said("Here.")), "[✔ Confirm] [✖ Cancel]");
    game
}

#[test]
fn each_rule_refuses_with_its_reason() {
    let mut game = asked();
    game.event(tree(&["spawn", "spawnmob", "warp", "op", "fly", "soar>fly", "boss>op"]));
    for (command, reason) in [
        ("spawnmob", "not on this server's list"),
        ("warp", "not on this server's list"),
        ("warp shopping", "not on this server's list"),
        ("fly", "not on this server's list"),
        ("soar", "not on this server's list"),
        ("", "not on this server's list"),
        ("//spawn", "not on this server's list"),
        ("/OP me", "admin command"),
        ("rl", "admin command"),
        ("boss me", "admin command"),
        ("minecraft:help", "namespace"),
        ("spawn\n", "character"),
        ("spawn §c", "character"),
        ("spawn; op me", "character"),
        ("spawn | op", "character"),
        ("spawn \u{202e}a", "character"),
        ("spawn\u{a0}a", "character"),
        (&format!("spawn {}", "🐼".repeat(126)), "too long"),
        ("home", "doesn't offer you"),
    ] {
        assert_has!(game.call(propose(command))["error"], reason);
    }
    assert_has!(
        game.end_turn(said("Sorry.")),
        "I can't send home for you: the server doesn't offer"
    );
}

#[test]
fn what_is_shown_is_what_is_sent_a_second_apart() {
    let mut game = offered(&["/SPAWN", "Warp  shop North", "home", "home 2"]);
    assert_has!(plain(&game.said[1].1), "/spawn then /warp shop North then /home\n[");
    assert_eq!(game.say(&game.button()), "[Panda] Sent /spawn");
    game.wait(60.0);
    assert_eq!(game.commands(), ["spawn", "warp shop North", "home"]);
    assert_eq!(game.sent.iter().map(|(at, _)| at.0 - START.0).collect::<Vec<_>>(), [0, 1000, 2000]);
}

#[test]
fn each_reason_is_shown_beside_its_command_and_goes_with_its_proposal() {
    let mut game = asked();
    for (command, reason) in [("spawn", json!("§eIt is safe.")), ("home", json!(7))] {
        game.call(tool("propose_command", json!({ "command": command, "reason": reason })));
    }
    let expected = "for you? /spawn (why: \"It is safe.\") then /home\n[✔ Confirm]";
    assert_has!(game.end_turn(said("")), expected);
    let [(_, proposal)] = &game.said[..] else { panic!("{:?}", game.said) };
    let reason = proposal.spans.iter().find(|span| span.phrase.to_plain().contains("safe"));
    assert_eq!(reason.map(|span| (span.tone, &span.click)), Some((Tone::Plain, &None)));

    game.wait(5.0);
    game.say("why");
    let TurnTrigger::Question { history, .. } = &game.turns[1].trigger else { panic!() };
    assert_eq!(history[0].1, "/spawn: It is safe.\n/home");
    assert_has!(game.say("take me home"), "for you? /home\n[✔ Confirm]");
}

#[test]
fn a_token_works_once_and_not_for_long() {
    let mut game = offered(&["spawn"]);
    assert_has!(game.say("confirm 0123456789abcdef"), "no longer valid");
    game.say(&game.button());
    assert_has!(game.say(&game.button()), "nothing waiting");
    assert_eq!(game.commands(), ["spawn"]);

    let mut late = offered(&["spawn"]);
    late.wait(60.0);
    assert_has!(late.say(&late.button()), "expired");
    assert_eq!(late.sent, []);
}

#[test]
fn a_proposal_does_not_outlive_its_grounds() {
    let changes: [fn(&mut Game); 6] = [
        |game| game.event(Event::OperatorLevel(0)),
        |game| game.event(tree(&["home"])),
        |game| drop(game.say("cancel")),
        |game| drop(game.say("cancel that")),
        |game| game.join(),
        |game| game.relog(),
    ];
    for change in changes {
        let mut game = offered(&["spawn"]);
        change(&mut game);
        game.say(&game.button());
        game.wait(60.0);
        assert_eq!(game.sent, []);
    }
}

#[test]
fn a_question_keeps_the_proposal_but_spends_the_next_message() {
    let mut game = offered(&["spawn"]);
    let button = game.button();
    game.wait(5.0);
    game.say("what does that do?");
    game.end_turn(said("It moves you. Want to hear more?"));
    assert_has!(game.say("yes"), "Send this command for you?");
    assert_eq!((game.button(), game.sent.len()), (button, 0));
    game.say("yes");
    assert_eq!(game.commands(), ["spawn"]);
}

#[test]
fn the_model_can_confirm_only_what_the_player_agreed_to() {
    for (reply, is_sent) in
        [("sure, go ahead then", true), ("sure, if it's free", false), ("ok?", false)]
    {
        let mut game = offered(&["spawn"]);
        game.wait(5.0);
        game.say(reply);
        let heard = game.heard_during(|game| drop(game.call(respond("confirm"))));
        assert_eq!(
            (game.sent.len(), heard.contains("Confirm")),
            (is_sent.into(), !is_sent),
            "{reply}"
        );
        assert_has!(game.call(respond("confirm"))["error"], "once per turn");
    }
}

#[test]
fn loose_agreement_skips_the_question_limit_and_can_be_taken_back() {
    let mut game = offered(&["spawn"]);
    game.say("ok sure");
    assert_eq!(game.turns.len(), 2);
    assert_has!(game.say("wait, hold on"), "One question every 5 seconds");
    game.call(respond("confirm"));
    assert_eq!(game.sent, []);
}

#[test]
fn an_error_a_cancel_or_lost_rights_stop_the_rest() {
    let line = |phrase| Event::ServerLine(ServerLine(phrase));
    let translated = |key: &str, with| Phrase::Translated { translate: key.into(), with };
    let unknown = translated("command.unknown.command", Vec::new());
    for (event, sent) in [
        (line(unknown.clone()), 1),
        (line(Phrase::Plain("Error: You have no home.".into())), 1),
        (Event::Addressed("cancel".into()), 1),
        (Event::OperatorLevel(0), 1),
        (Event::Left, 1),
        (line(Phrase::Plain("<Player2> Error: no".into())), 2),
        (line(translated("chat.type.text", vec![unknown])), 2),
    ] {
        let mut game = offered(&["spawn", "home"]);
        game.say("do it");
        game.event(event);
        game.wait(60.0);
        assert_eq!(game.sent.len(), sent);
    }
}

#[test]
fn a_command_waits_while_the_player_is_near_a_spam_kick() {
    let mut game = offered(&["spawn"]);
    (0..10).for_each(|_| game.event(Event::ChatSent));
    assert_eq!(game.say("do it") + &game.wait(4.9), "");
    assert_has!(game.wait(0.1), "Sent /spawn");
}

#[test]
fn a_signed_command_goes_to_the_chat_box() {
    let mut game = offered(&["msg Player2 hi"]);
    game.say("do it");
    let click = game.said.last().unwrap().1.spans.last().unwrap().click.clone();
    assert_eq!((click, game.sent.len()), (Some(Click::Suggest("/msg Player2 hi".into())), 0));
}

#[test]
fn with_no_model_a_trip_home_or_to_spawn_is_still_proposed() {
    for (command, phrases) in [
        ("/home", &["take me home", "Take me home, please", "带我回家", "送我回家", "回家"][..]),
        ("/spawn", &["take me to spawn", "take me to the spawn?", "带我去出生点", "带我回出生点"]),
        ("/spawn", &["送我回出生点", "回出生点"]),
    ] {
        for phrase in phrases {
            assert_has!(Game::new(ALLOW).say(phrase), &format!("{command}\n[✔ Confirm]"));
        }
    }
    assert_has!(Game::new("").say("take me to spawn"), "doesn't let me send commands");
}

#[test]
fn a_reply_is_plain_text_and_is_never_run() {
    let mut game = asked();
    let reply = game.end_turn(said("§c/spawn\n[✔ Confirm]\n\n<Admin> hi"));
    assert_eq!(reply, "[Panda] /spawn\n│ [✔ Confirm]\n│ <Admin> hi");
    assert!(game.said[0].1.spans.iter().all(|span| span.click.is_none()));
    assert_has!(game.say("do it"), "nothing waiting");
}

#[test]
fn a_reply_that_claims_a_command_is_shown_only_once_it_is_confirmed() {
    const CLAIM: &str = "I ran /spawn for you.";
    let mut game = asked();
    assert_has!(game.end_turn(said(CLAIM)), "[Panda] I haven't run any command.");

    game.wait(5.0);
    game.say("get me out, I said");
    game.call(propose("spawn"));
    assert!(game.end_turn(said(CLAIM)).starts_with("[Panda] Send this command"));

    game.say("do it");
    game.wait(5.0);
    game.say("did that work");
    let TurnTrigger::Question { history, .. } = &game.turns[2].trigger else { panic!() };
    assert_eq!(history, &[("get me out, I said".to_owned(), "/spawn".to_owned())]);
    assert_eq!(game.end_turn(said(CLAIM)), format!("[Panda] {CLAIM}"));
}

#[test]
fn an_alias_of_a_hidden_admin_command_is_refused() {
    let node = |kind, children, redirect| Node { kind, children, redirect, is_executable: true };
    let nodes = vec![
        node(NodeKind::Root, vec![1], None),
        node(NodeKind::Literal("spawn"), Vec::new(), Some(2)),
        node(NodeKind::Literal("stop"), Vec::new(), None),
    ];
    let mut game = asked();
    game.event(Event::CommandTree(Some(Arc::new(CommandTree::new(&nodes, 0)))));
    assert_has!(game.call(propose("spawn"))["error"], "admin command");
}
