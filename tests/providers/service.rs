//! Connects a fixture, which has no provider block, to a server of the test's own.

use anyhow::{Result, bail};

use crate::common::{self, Files};
use crate::fake::Server;
use crate::provider::Selection;
use crate::tofu::Root;

const DOCKER: &str = r#"provider "docker" {
  host = "tcp://127.0.0.1:PORT"
}
"#;

/// Every other endpoint, the login host included, comes from the metadata host's answer.
const AZURE: &str = r#"provider "azurerm" {
  features {}

  metadata_host   = "127.0.0.1:PORT"
  environment     = "loopback"
  subscription_id = "11111111-1111-1111-1111-111111111111"
  tenant_id       = "11111111-1111-1111-1111-111111111111"
  client_id       = "11111111-1111-1111-1111-111111111111"
  client_secret   = "made-up-client-secret"
  use_cli         = false
  use_msi         = false
  use_oidc        = false

  resource_provider_registrations = "none"
}
"#;

/// The endpoint is in the environment, where one variable covers every service.
const AWS: &str = r#"provider "aws" {
  region                      = "us-east-1"
  access_key                  = "made-up-access-key"
  secret_key                  = "made-up-secret-key"
  skip_credentials_validation = true
  skip_metadata_api_check     = true
  max_retries                 = 1
}
"#;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Service {
    /// `terraform_data` and `terraform_remote_state`, which need no server.
    BuiltIn,
    Docker,
    Azure,
    Aws,
}

impl Service {
    /// Told by the types of the resources.
    pub(crate) fn of(files: &Files) -> Result<Self> {
        let sources = || files.iter().filter(|(path, _)| common::is_terraform(path));
        let mut used = vec![("docker", Self::Docker), ("azurerm", Self::Azure), ("aws", Self::Aws)];
        used.retain(|(name, _)| sources().any(|(_, text)| text.contains(&format!("resource \"{name}_"))));

        match used[..] {
            [] => Ok(Self::BuiltIn),
            [(_, service)] => Ok(service),
            _ => bail!("a case may use only one provider"),
        }
    }

    /// Starts the server, and initialises the root with no provider but the one that points at it.
    pub(crate) fn connect(self, root: &mut Root) -> Result<Option<Server>> {
        let (server, source, version, block) = match self {
            Self::BuiltIn => return root.init(&Selection::new()).map(|()| None),
            Self::Docker => (Server::start("docker_engine.py", &[], root)?, "kreuzwerker/docker", "3.0.2", DOCKER),
            // Never use a version before 3.44: it takes its login host from a built-in table.
            Self::Azure => (Server::azure(root)?, "hashicorp/azurerm", "4.74.0", AZURE),
            Self::Aws => (Server::aws(root)?, "hashicorp/aws", "6.46.0", AWS),
        };

        root.project.write("loopback.tf", block.replace("PORT", &server.port));
        root.init(&[(root.tool.address_of(source), version.parse()?)].into())?;
        Ok(Some(server))
    }
}
