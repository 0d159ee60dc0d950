use async_graphql::{InputValueError, InputValueResult, Scalar, ScalarType, Value};

/// Up to here, a JSON number is exact in every language.
const LARGEST: f64 = (1_u64 << 53) as f64;

#[derive(Clone, Copy)]
pub(crate) struct Long(i64);

/// A whole number that may be too large for `Int`. It is a JSON number.
#[Scalar]
impl ScalarType for Long {
    fn parse(value: Value) -> InputValueResult<Self> {
        let number = if let Value::Number(number) = &value { number.as_f64() } else { None };
        let whole = number.filter(|it| it.fract() == 0.0 && it.abs() < LARGEST);
        whole.map(|it| Self(it as i64)).ok_or_else(|| InputValueError::expected_type(value))
    }

    fn is_valid(value: &Value) -> bool {
        <Self as ScalarType>::parse(value.clone()).is_ok()
    }

    fn to_value(&self) -> Value {
        self.0.into()
    }
}

impl From<i64> for Long {
    fn from(number: i64) -> Self {
        Self(number)
    }
}

impl From<Long> for i64 {
    fn from(Long(number): Long) -> Self {
        number
    }
}
