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

    /// <summary>The built-in databases. One of the game's own is named by its name, as a string.</summary>
    [Mirrors("THORP_DB_")]
    public static class Databases
    {
        public const ulong Opportunities = 0x3DF239A4A46D3CC1;
        public const ulong Villagers = 0xEC8AAB566D7AF4E1;
        public const ulong Destinations = 0xD9262BAC95556FF2;
        public const ulong Choices = 0xDDA356C0AE2C803D;
        public const ulong Chapters = 0x10D543DAC838F4E8;
        public const ulong Weathers = 0x9721FD3094341988;
        public const ulong Stats = 0x4DAEAC33BAF3AD7D;
        public const ulong OpportunityTypes = 0x5328F23B48569C67;
        public const ulong Spawnpoints = 0xA9E56E51614AD03C;
        public const ulong Behaviors = 0x53D12FA46D79DF60;
        public const ulong Scenarios = 0xE08AC9C7E49C99E3;

        /// <summary>The IDs of scenarios' objects and states.</summary>
        public const ulong Symbols = 0x6A35283ABB532678;
    }
}
