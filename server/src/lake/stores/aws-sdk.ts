// All that we use of the AWS SDK. The build makes this a file of its own, so it must import nothing of ours.
export { GetObjectCommand, ListObjectsCommand, ListObjectsV2Command, S3Client } from '@aws-sdk/client-s3';
export { fromIni } from '@aws-sdk/credential-provider-ini';

// Its advice to upgrade Node is for us, not for our users: they run the version that we bundle.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
