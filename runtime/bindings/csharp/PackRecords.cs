// What a pack's records offer beyond the members that Records.cs gives them.
namespace Thorp
{
    public sealed partial class FieldValue
    {
        public bool Boolean => Integer != 0;
    }

    public readonly partial struct Step
    {
        public bool IsClick => Receiver.Object.IsNone;
    }
}
