using System;

namespace Thorp
{
    /// <summary>
    /// The hash of an item's ID, which no rebake changes. A string or a constant from
    /// <c>thorp bake --csharp</c> converts to one by itself.
    /// </summary>
    public readonly struct Id : IEquatable<Id>
    {
        public static readonly Id None = default(Id);

        private readonly ulong hash;

        public Id(ulong hash) { this.hash = hash; }

        /// <summary>Hashes an ID, a field's name or a database's. Null gives <see cref="None"/>.</summary>
        /// <remarks>Under InvariantGlobalization, .NET does not normalise, and the text must be NFC already.</remarks>
        public Id(string text) { hash = Native.thorp_id_hash(Interop.Utf8(text?.Normalize())); }

        public bool IsNone => hash == 0;

        public static implicit operator Id(ulong hash) => new Id(hash);
        public static implicit operator Id(string text) => new Id(text);
        public static implicit operator ulong(Id id) => id.hash;

        public static bool operator ==(Id left, Id right) => left.hash == right.hash;
        public static bool operator !=(Id left, Id right) => left.hash != right.hash;

        public bool Equals(Id other) => hash == other.hash;
        public override bool Equals(object obj) => obj is Id other && Equals(other);
        public override int GetHashCode() => hash.GetHashCode();
        public override string ToString() => hash.ToString("x16", null);
    }
}
