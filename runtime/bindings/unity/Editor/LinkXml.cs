using System.IO;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEditor.UnityLinker;

namespace Thorp.Unity
{
    /// <summary>Hands link.xml to the linker, which does not look inside packages.</summary>
    public sealed class LinkXml : IUnityLinkerProcessor
    {
        public int callbackOrder => 0;

        public string GenerateAdditionalLinkXmlFile(BuildReport report, UnityLinkerBuildPipelineData data) =>
            Path.Combine(UnityEditor.PackageManager.PackageInfo.FindForAssembly(typeof(Pack).Assembly).resolvedPath,
                         "Runtime", "link.xml");
    }
}
