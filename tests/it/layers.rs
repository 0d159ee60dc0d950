//! Imports point one way, and SQL agrees with the rules that it narrows by.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
    time::Duration,
};

use baton_domain::{
    Attestation, Audience, Chat as DomainChat, Conversation, Scope, Session, SessionId, Subject,
    Timestamp, Visibility, Workspace,
};
use syn::{Item, UseTree, visit::Visit};
use walkdir::WalkDir;

use crate::harness::*;

/// The first name after `crate::` in each path of a file.
#[derive(Default)]
struct Imports(BTreeSet<String>);

fn first_names(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(path) => vec![path.ident.to_string()],
        UseTree::Name(name) => vec![name.ident.to_string()],
        UseTree::Group(group) => group.items.iter().flat_map(first_names).collect(),
        UseTree::Rename(_) | UseTree::Glob(_) => Vec::new(),
    }
}

impl Visit<'_> for Imports {
    fn visit_use_path(&mut self, path: &syn::UsePath) {
        if path.ident == "crate" {
            self.0.extend(first_names(&path.tree));
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 && path.segments[0].ident == "crate" {
            self.0.insert(path.segments[1].ident.to_string());
        }
        syn::visit::visit_path(self, path);
    }
}

/// For each top module of a crate, the others that it imports from.
fn imports_of(package: &str) -> BTreeMap<String, BTreeSet<String>> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(package).join("src");
    let parse = |path: &Path| syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap();
    let mut home_of = BTreeMap::new();
    for item in parse(&source.join("lib.rs")).items {
        if let Item::Use(syn::ItemUse { tree: UseTree::Path(path), .. }) = item {
            home_of.extend(
                first_names(&path.tree).into_iter().map(|name| (name, path.ident.to_string())),
            );
        }
    }
    let mut graph: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for file in WalkDir::new(&source).into_iter().map(|entry| entry.unwrap().into_path()) {
        let top = file.strip_prefix(&source).unwrap().iter().next().unwrap_or_default();
        let module = top.to_string_lossy().replace(".rs", "");
        if file.extension().is_some_and(|it| it == "rs") && module != "lib" {
            let mut imports = Imports::default();
            imports.visit_file(&parse(&file));
            let is_type = |name: &String| name.starts_with(char::is_uppercase);
            let homes = imports
                .0
                .into_iter()
                .map(|it| if is_type(&it) { home_of[&it].clone() } else { it });
            graph.entry(module.clone()).or_default().extend(homes.filter(|it| *it != module));
        }
    }
    graph
}

#[test]
fn each_layer_of_storage_imports_only_from_those_below_it() {
    let layers = ["tasks", "database", "tables", "write", "streams", "use_cases", "jobs"];
    let graph = imports_of("storage");
    assert_eq!(graph.len(), layers.len());
    for (index, layer) in layers.iter().enumerate() {
        let upward: Vec<_> =
            graph[*layer].iter().filter(|it| !layers[..index].contains(&it.as_str())).collect();
        assert!(upward.is_empty(), "{layer} imports from {upward:?}");
    }
}

#[test]
fn the_worker_has_no_circle_of_imports() {
    let mut graph = imports_of("worker");
    assert!(graph["run"].contains("driver"));
    while let Some(leaf) =
        graph.iter().find(|(_, imports)| imports.is_empty()).map(|it| it.0.clone())
    {
        graph.remove(&leaf);
        graph.values_mut().for_each(|imports| _ = imports.remove(&leaf));
    }
    assert_eq!(graph, BTreeMap::new());
}

#[tokio::test]
async fn sql_finds_audience_proof_exactly_where_the_domain_does() {
    let baton = Baton::start().await;
    let subject = |name: &str| Subject::stored(name.into());
    let (id, read_at) =
        (SessionId(uuid::Uuid::nil()), Timestamp::UNIX_EPOCH + Duration::from_secs(1));
    let audiences = [
        (Audience::Direct, Some("owner")),
        (Audience::Direct, Some("other")),
        (Audience::Shared, None),
        (Audience::External, None),
        (Audience::Pending, None),
    ];
    let mut proved = 0;
    for (audience, direct_with) in audiences {
        for (is_erased, until) in
            [false, true].into_iter().flat_map(|it| [0, 1, 2].map(|until| (it, until)))
        {
            let expires_at = Timestamp::UNIX_EPOCH + Duration::from_secs(until);
            let attestation = Some(Attestation {
                channel: subject("channel"),
                audience,
                direct_with: direct_with.map(subject),
                expires_at,
                revision: 1,
            });
            let scope = Scope::new(
                Workspace::stored("default".into()),
                id,
                Visibility::Private,
                subject("owner"),
            )
            .resting_on(Some(Conversation {
                session: id,
                is_erased,
                attestation,
                read_at,
            }));
            let agent = baton_domain::Agent::stored("agent".into());
            let has_proof = DomainChat::of(&Session {
                scope,
                agent,
                files_on: None,
                batch: None,
                start: Default::default(),
                created_at: read_at,
            })
            .unwrap()
            .has_proof();

            let (name, with) =
                (<&str>::from(audience), direct_with.map_or("null".into(), |it| format!("'{it}'")));
            let conversation = format!(
                "row(null, {is_erased}, 'channel', '{name}', {with}, to_timestamp({until}), 1, to_timestamp(1))"
            );
            let found = baton
                .database
                .count(&format!("(select) it where proves({conversation}, 'owner')"))
                .await;
            assert_eq!(found == 1, has_proof, "{conversation}");
            proved += found;
        }
    }
    assert_eq!(proved, 1);
}
