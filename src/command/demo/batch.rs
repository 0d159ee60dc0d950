//! Two batches draw the same cases, which leaves two versions of each to compare.

use anyhow::Result;

use super::tour::Tour;
use crate::{
    api::start_batch::{ArtifactRole, BatchCreateInput, BatchItemInput},
    command::{batch, case},
    terminal::print,
};

pub(super) const PAINTER: (&str, &str) = ("demo-painter", include_str!("painter.sh"));
const SHAPES: [(&str, u8); 3] = [("circle", 80), ("square", 60), ("diamond", 16)];

impl Tour<'_> {
    pub(super) async fn batches(&self) -> Result<()> {
        for epochs in [2, 5] {
            print(format_args!("\nDraw three cases in {epochs} epochs each, two at a time"))?;
            let id = batch::start(self.client, drawings(epochs)).await?;
            let show = |tally: &_| print(format_args!("  [{}]", batch::progress(tally)));
            batch::follow(self.client, &id, show).await?;
            print(batch::table(&batch::items(self.client, &id).await?))?;
        }
        let versions = case::list::versions(self.client, "circle", None).await?;
        print(format_args!("\nThe versions of one case:\n{}", case::list::table(&versions)?))?;
        print("To see a version's images and events: baton export circle.1 FOLDER")
    }
}

fn drawings(epochs: u8) -> BatchCreateInput {
    let items = SHAPES.map(|(shape, size)| BatchItemInput {
        case_name: shape.to_owned(),
        brief: format!("{shape} {size} in {epochs} epochs"),
        title: None,
        expected_roles: Some(vec![ArtifactRole::TARGET, ArtifactRole::RENDER]),
        max_attempts: None,
    });
    BatchCreateInput { concurrency: Some(2), ..batch::input(PAINTER.0.to_owned(), items.into()) }
}
