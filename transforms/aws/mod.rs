//! Checks for the aws provider.

#[path = "aws-api-gateway-deployment-triggers.rs"]
pub(super) mod api_gateway_triggers;
#[path = "aws-acm-certificate-create-before-destroy.rs"]
pub(super) mod certificate_in_use;
#[path = "aws-iam-exclusive-policy-attachment.rs"]
pub(super) mod iam_exclusive_policy_attachment;
#[path = "aws-in-use-create-before-destroy.rs"]
pub(super) mod in_use;
#[path = "aws-kms-key-arn.rs"]
pub(super) mod kms_key_arn;
#[path = "aws-lambda-source-code-hash.rs"]
pub(super) mod lambda_hash;
#[path = "aws-lambda-permission-follows-function.rs"]
pub(super) mod lambda_permission_follows_function;
#[path = "aws-launch-template-latest-version.rs"]
pub(super) mod launch_template_version;
#[path = "aws-rds-minor-engine-version.rs"]
pub(super) mod minor_engine_version;
#[path = "aws-s3-duplicate-bucket-notification.rs"]
pub(super) mod s3_duplicate_bucket_notification;
#[path = "aws-s3-object-source-hash.rs"]
pub(super) mod s3_hash;

mod create_first;
mod upload;
