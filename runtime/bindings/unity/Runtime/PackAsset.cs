using System;
using UnityEngine;

namespace Thorp
{
    /// <summary>What a .pack file becomes in a project. Drag one onto a field of this type.</summary>
    [PreferBinarySerialization]
    public sealed class PackAsset : ScriptableObject
    {
        [SerializeField, HideInInspector] private byte[] bytes = Array.Empty<byte>();

        public static PackAsset Create(byte[] bytes)
        {
            PackAsset asset = CreateInstance<PackAsset>();
            asset.bytes = Interop.Required(bytes, nameof(bytes));
            return asset;
        }

        /// <summary>Opens a copy of the bytes, which the caller disposes.</summary>
        public Pack Open(PackFlags flags = PackFlags.None) => Pack.Open(bytes, flags);
    }
}
