use std::time::Duration;

use base64::{Engine, prelude::BASE64_STANDARD};
use uuid::Uuid;

use super::*;
use crate::{BatchId, DelegationId, DelegationStatus};

fn allowing(texts: &[&str]) -> WebhookAddresses {
    WebhookAddresses(texts.iter().map(|text| text.parse().unwrap()).collect())
}

#[test]
fn only_public_addresses_pass_however_they_are_spelt() {
    let hosts = "127.0.0.1 127.1 2130706433 0x7f.0.0.1 0177.0.0.1 0 0.0.0.0 10.1.2.3 172.31.255.255 \
                 192.168.0.1 169.254.169.254 168.63.129.16 100.100.100.200 198.19.0.1 224.0.0.1 \
                 255.255.255.255 [::] [::1] [::ffff:10.0.0.1] [::10.0.0.1] [64:ff9b::a00:1] \
                 [2002:a00:1::] [2001::1] [fd00:ec2::254] [fe80::1] [ff02::1] localhost LOCALHOST. \
                 a.localhost example.com@127.0.0.1";
    for host in hosts.split_whitespace() {
        let refusal = allowing(&[]).check_url(&format!("https://{host}/")).unwrap_err();
        assert!(refusal.message.starts_with("the address is not public"), "{host}");
    }
    for host in ["8.8.8.8", "172.32.0.1", "[2606:4700::1]", "[::ffff:8.8.8.8]", "example.com"] {
        assert!(allowing(&[]).check_url(&format!("https://{host}/")).is_ok(), "{host}");
        assert!(allowing(&[]).check_url(&format!("http://{host}/")).is_err(), "{host}");
    }
    for url in ["", "example.com", "ftp://example.com", "file:///etc/passwd"] {
        assert!(allowing(&[]).check_url(url).is_err(), "{url}");
    }
}

#[test]
fn the_operator_allows_networks_and_names_and_no_more() {
    let addresses = allowing(&["10.1.0.0/16", " ::1", "CI.internal"]);
    let passes = |host, address: &str, has_tls| {
        addresses.check(host, address.parse().unwrap(), has_tls).is_ok()
    };
    assert!(passes("any", "10.1.2.3", false) && passes("any", "::1", false));
    assert!(passes("ci.internal", "192.168.0.1", false));
    assert!(!passes("any", "10.2.0.1", true) && !passes("x.ci.internal", "192.168.0.1", true));
    assert!(passes("any", "8.8.8.8", true) && !passes("any", "8.8.8.8", false));
    for text in ["", "*", "10.0.0.0/33", "http://ci", "ci:8080"] {
        assert!(text.parse::<AllowedAddress>().is_err(), "{text}");
    }
}

/// The expected value is OpenSSL's HMAC of `id.1.{}` under this key.
#[test]
fn a_signature_covers_the_id_the_time_and_the_body() {
    let secret = WebhookSecret(b"key".to_vec());
    assert_eq!(secret.sign("id", 1, "{}"), "v1,5PVmP2AfJGwnp9flV+flrzfukNWA9zyUdqvI+IQalVs=");
    assert_eq!(secret.text(), format!("whsec_{}", BASE64_STANDARD.encode("key")));
}

#[test]
fn retries_back_off_over_days_and_then_end() {
    let answered = |status, seconds: Option<u64>| DeliveryOutcome::Answered {
        status,
        retry_after: seconds.map(Duration::from_secs),
    };
    let waits = Vec::from_iter((1..).map_while(|attempts| answered(500, None).next(attempts).1));
    assert!(waits.is_sorted());
    assert_eq!(waits.iter().sum::<Duration>().as_secs() / 3600, 75);
    assert_eq!(answered(302, None).next(13), (DeliveryState::Failed, None));
    assert_eq!(answered(204, None).next(13), (DeliveryState::Delivered, None));
    assert_eq!(answered(410, None).next(1), (DeliveryState::Failed, None));
    assert_eq!(answered(429, Some(90)).next(1).1, Some(Duration::from_secs(90)));
    assert_eq!(answered(429, Some(u64::MAX)).next(1).1, Some(Duration::from_hours(1)));
}

#[test]
fn a_batch_ends_each_time_that_its_last_item_does() {
    use DelegationStatus::{Accepted, Completed, Failed};
    let steps = [(1, 1, Accepted), (2, 1, Accepted), (1, 2, Completed), (2, 2, Failed)];
    let steps = steps.into_iter().chain([(2, 3, Accepted), (2, 4, Completed), (1, 3, Accepted)]);
    let at = |second| Timestamp::UNIX_EPOCH + Duration::from_secs(second);
    let history = steps.zip(0..).map(|((item, revision, status), second)| ItemChange {
        item: DelegationId(Uuid::from_u128(item)),
        revision,
        status,
        at: at(second),
    });
    let id = BatchId(Uuid::nil());
    let ended = |second, revision, completed, failed| WebhookEvent {
        at: at(second),
        change: Change::BatchEnded { id, revision, completed, failed, aborted: 0 },
    };
    assert_eq!(
        WebhookEvent::endings_of(id, &Vec::from_iter(history)),
        [ended(3, 4, 1, 1), ended(5, 6, 2, 0)]
    );
}
